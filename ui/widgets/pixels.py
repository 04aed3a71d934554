"""A picture's file as pixels, however large it is within the limit."""

from PySide6.QtCore import QBuffer, QByteArray, QSize, Qt
from PySide6.QtGui import QImage, QImageReader

from umpire.engine.errors import BadInput
from umpire.storage.formats.pictures import MOST_PIXELS, within_limits

UNREADABLE = "this is not a picture that can be read: save it as JPEG or PNG"


def unpacked(data: bytes, longest: int, *, upright: bool) -> QImage:
    buffer = QBuffer()
    buffer.setData(QByteArray(data))
    reader = QImageReader(buffer)
    reader.setAutoTransform(upright)
    size, usual = reader.size(), QImageReader.allocationLimit()
    if not size.isValid() or bytes(reader.format().data()) not in (b"jpeg", b"png", b"webp", b"tiff", b"bmp"):
        raise BadInput(UNREADABLE)
    within_limits(size.width(), size.height())
    if max(size.width(), size.height()) > longest:
        smaller = size.scaled(longest, longest, Qt.AspectRatioMode.KeepAspectRatio)
        reader.setScaledSize(smaller.expandedTo(QSize(1, 1)))
    QImageReader.setAllocationLimit(MOST_PIXELS**2 * 4 // 2**20 + 1)
    image = reader.read()
    QImageReader.setAllocationLimit(usual)
    if image.isNull():
        raise BadInput(UNREADABLE)
    return image
