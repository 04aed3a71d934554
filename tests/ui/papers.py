"""Reads PDFs as a printer would, with poppler."""

import subprocess

import numpy as np
from PySide6.QtGui import QImage


def page_texts(pdf):
    """Each page's words, with single spaces between them."""
    text = subprocess.run(["pdftotext", "-raw", "-", "-"], input=pdf, capture_output=True, check=True).stdout.decode()
    return [" ".join(page.split()) for page in text.split("\f")[:-1]]


def page_pixels(pdf, page, dots):
    """Rows of red, green and blue, at so many dots to the inch. Pages count from 1."""
    command = ["pdftoppm", "-r", str(dots), "-f", str(page), "-l", str(page), "-"]
    data = subprocess.run(command, input=pdf, capture_output=True, check=True).stdout
    image = QImage.fromData(data).convertToFormat(QImage.Format.Format_RGBX8888)
    return np.array(image.constBits()).reshape(image.height(), image.width(), 4)[:, :, :3].astype(int)
