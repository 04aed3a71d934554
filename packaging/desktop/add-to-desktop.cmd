@echo off
rem Has Umpire open this user's games and packs. With --remove, undoes that.
set "classes=HKCU\Software\Classes"
if "%~1"=="--remove" (
    reg delete "%classes%\.umpire" /f
    reg delete "%classes%\.umpirepack" /f
    reg delete "%classes%\Umpire.Game" /f
    exit /b
)
reg add "%classes%\.umpire" /ve /d "Umpire.Game" /f
reg add "%classes%\.umpirepack" /ve /d "Umpire.Game" /f
reg add "%classes%\Umpire.Game" /ve /d "Umpire game" /f
reg add "%classes%\Umpire.Game\DefaultIcon" /ve /d "%~dp0umpire.exe,0" /f
reg add "%classes%\Umpire.Game\shell\open\command" /ve /d "\"%~dp0umpire.exe\" \"%%1\"" /f
