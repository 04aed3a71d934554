; The Windows installer. It is for one user, so it needs no administrator. installer.py defines what is in capitals.

!ifdef TARGET
    Target ${TARGET}
!endif
Unicode true
!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh

!define Window "$INSTDIR\umpirew.exe"
!define Classes "Software\Classes"
!define Listing "Software\Microsoft\Windows\CurrentVersion\Uninstall\Umpire"

Name "Umpire"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Umpire"
RequestExecutionLevel user
ManifestDPIAware true
BrandingText "Umpire ${VERSION}"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_WELCOMEPAGE_TITLE "Install Umpire ${VERSION}"
!define MUI_WELCOMEPAGE_TEXT "Umpire is a console for the person who runs a tabletop wargame.$\n$\n\
    It is installed for you alone, and added to the Start menu. Games and packs will open with a double click.$\n$\n\
    An earlier version is replaced. Your games and house rules are kept."
!define MUI_FINISHPAGE_TITLE "Umpire is installed"
!define MUI_FINISHPAGE_TEXT "You will find it in the Start menu.$\n$\n\
    If Windows asks whether Umpire may use the network, allow it, so that players' phones can join."
!define MUI_FINISHPAGE_RUN "${Window}"
!define MUI_FINISHPAGE_RUN_TEXT "Open Umpire now"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "Umpire will be removed. Your games and house rules are kept."
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; A program that is running cannot be opened for writing.
!macro WaitUntilClosed program
    ${DoWhile} ${FileExists} "$INSTDIR\${program}"
        ClearErrors
        FileOpen $0 "$INSTDIR\${program}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "Umpire is open. Close it, then press Retry." /SD IDCANCEL IDRETRY +2
        Abort "Umpire is open, so nothing was changed."
    ${Loop}
!macroend

; Each part is named, so that nothing else in the folder is lost.
!macro RemoveProgram
    !insertmacro WaitUntilClosed umpirew.exe
    !insertmacro WaitUntilClosed umpire.exe
    RMDir /r "$INSTDIR\_internal"
    RMDir /r "$INSTDIR\licences"
    Delete "$INSTDIR\umpirew.exe"
    Delete "$INSTDIR\umpire.exe"
    Delete "$INSTDIR\terminal.cmd"
!macroend

!macro AddFileType suffix class title
    WriteRegStr HKCU "${Classes}\${suffix}" "" "${class}"
    WriteRegStr HKCU "${Classes}\${class}" "" "${title}"
    WriteRegStr HKCU "${Classes}\${class}\DefaultIcon" "" "${Window},0"
    WriteRegStr HKCU "${Classes}\${class}\shell\open\command" "" '"${Window}" "%1"'
!macroend

!macro RemoveFileType suffix class
    ReadRegStr $0 HKCU "${Classes}\${suffix}" ""
    ${If} $0 == "${class}"
        DeleteRegKey HKCU "${Classes}\${suffix}"
    ${EndIf}
    DeleteRegKey HKCU "${Classes}\${class}"
!macroend

!macro AnnounceFileTypes
    System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Function .onInit
    ${IfNot} ${AtLeastWin10}
        MessageBox MB_ICONSTOP "Umpire needs Windows 10 or newer." /SD IDOK
        Abort
    ${EndIf}
FunctionEnd

Section
    !insertmacro RemoveProgram
    SetOutPath "$INSTDIR"
    File /r "${BUNDLE}/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"

    SetOutPath "$DOCUMENTS" ; Where the shortcuts start.
    CreateShortcut "$SMPROGRAMS\Umpire.lnk" "${Window}"
    CreateShortcut "$SMPROGRAMS\Umpire in a terminal.lnk" "$INSTDIR\terminal.cmd"
    !insertmacro AddFileType .umpire Umpire.Game "Umpire game"
    !insertmacro AddFileType .umpirepack Umpire.Pack "Umpire pack"
    !insertmacro AnnounceFileTypes

    WriteRegStr HKCU "${Listing}" DisplayName "Umpire"
    WriteRegStr HKCU "${Listing}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${Listing}" DisplayIcon "${Window},0"
    WriteRegStr HKCU "${Listing}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegDWORD HKCU "${Listing}" NoModify 1
    WriteRegDWORD HKCU "${Listing}" NoRepair 1
SectionEnd

Section Uninstall
    !insertmacro RemoveProgram
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\Umpire.lnk"
    Delete "$SMPROGRAMS\Umpire in a terminal.lnk"
    !insertmacro RemoveFileType .umpire Umpire.Game
    !insertmacro RemoveFileType .umpirepack Umpire.Pack
    !insertmacro AnnounceFileTypes
    DeleteRegKey HKCU "${Listing}"
SectionEnd
