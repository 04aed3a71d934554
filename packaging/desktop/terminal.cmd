@echo off
rem Opens a terminal in which `umpire` is a command.
set "PATH=%~dp0;%PATH%"
title Umpire
cmd /k umpire --help
