; Installs the files of FOLDER for one user. It asks one question, and none with /S.

Target amd64-unicode
Name Gridwright
Caption Gridwright
UninstallCaption Gridwright
OutFile "${FOLDER}-setup.exe"
Icon ../../icons/gridwright.ico
UninstallIcon ../../icons/gridwright.ico
InstallDir "$LOCALAPPDATA\Programs\Gridwright"
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
AllowSkipFiles off
VIProductVersion "${VERSION}.0"
VIAddVersionKey ProductName Gridwright
VIAddVersionKey FileDescription Gridwright
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey LegalCopyright "The Gridwright authors, under the MIT licence"

; A wizard would not do: NSIS has no Azerbaijani for its pages. These texts are model-translated.
!macro Text name english azerbaijani croatian czech
    LangString ${name} 1033 "${english}"
    LangString ${name} 1068 "${azerbaijani}"
    LangString ${name} 1050 "${croatian}"
    LangString ${name} 1029 "${czech}"
!macroend
!insertmacro Text install \
    "Install Gridwright ${VERSION} for this user? It will open when it is ready." \
    "Gridwright ${VERSION} bu istifadəçi üçün quraşdırılsın? Hazır olduqda açılacaq." \
    "Želite li instalirati Gridwright ${VERSION} za ovog korisnika? Otvorit će se kad bude spreman." \
    "Chcete nainstalovat Gridwright ${VERSION} pro tohoto uživatele? Až bude připraven, otevře se."
!insertmacro Text remove \
    "Remove Gridwright? Your puzzles and games will be kept." \
    "Gridwright silinsin? Tapmacalarınız və oyunlarınız saxlanılacaq." \
    "Želite li ukloniti Gridwright? Vaše zagonetke i igre ostat će sačuvane." \
    "Chcete Gridwright odinstalovat? Vaše hlavolamy a hry zůstanou zachovány."
!insertmacro Text running \
    "Gridwright is running. Close it, and try again." \
    "Gridwright işləyir. Onu bağlayın və yenidən cəhd edin." \
    "Gridwright je pokrenut. Zatvorite ga i pokušajte ponovno." \
    "Gridwright je spuštěn. Zavřete ho a zkuste to znovu."
!insertmacro Text failed \
    "Gridwright was not installed, because the folder $INSTDIR could not be written." \
    "$INSTDIR qovluğuna yazmaq mümkün olmadığı üçün Gridwright quraşdırılmadı." \
    "Gridwright nije instaliran jer u mapu $INSTDIR nije moguće pisati." \
    "Gridwright nebyl nainstalován, protože do složky $INSTDIR nelze zapisovat."
!insertmacro Text manual "Gridwright manual" "Gridwright təlimatı" "Priručnik za Gridwright" \
    "Příručka Gridwright"
!insertmacro Text puzzle "Gridwright puzzle" "Gridwright tapmacası" "Zagonetka Gridwright" \
    "Hlavolam Gridwright"

!include FileFunc.nsh
!include LogicLib.nsh
!define CLASSES Software\Classes
!define UNINSTALL Software\Microsoft\Windows\CurrentVersion\Uninstall\Gridwright
!define MENU "$SMPROGRAMS\Gridwright"
Var wasAsked

; The file of a running program cannot be opened for writing.
!macro WaitFor program
    ${DoWhile} ${FileExists} "$INSTDIR\${program}.exe"
        ClearErrors
        FileOpen $0 "$INSTDIR\${program}.exe" a
        FileClose $0
        ${IfNotThen} ${Errors} ${|} ${Break} ${|}
        ${If} $wasAsked == ""
        ${OrIf} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION $(running) IDCANCEL`
            Abort
        ${EndIf}
    ${Loop}
!macroend

!macro Begin question
    ${IfNot} ${Silent}
        ${IfCmd} MessageBox MB_YESNO|MB_ICONQUESTION $(${question}) IDNO ${||} Abort ${|}
        StrCpy $wasAsked yes
        SetSilent silent
    ${EndIf}
    !insertmacro WaitFor gridwright
    !insertmacro WaitFor gridwright-cli
!macroend

Function .onInit
    !insertmacro Begin install
FunctionEnd

Function .onInstFailed
    ${IfThen} $wasAsked != "" ${|} MessageBox MB_ICONSTOP $(failed) ${|}
FunctionEnd

Function .onInstSuccess
    ${If} $wasAsked != ""
        Exec '"$INSTDIR\gridwright.exe"'
    ${EndIf}
FunctionEnd

Section
    SetOutPath $INSTDIR
    File /r "${FOLDER}/*"
    WriteUninstaller uninstall.exe

    SetOutPath $DOCUMENTS ; Where the shortcut starts, and so where Save first looks.
    CreateDirectory "${MENU}"
    Delete "${MENU}\*.lnk"
    CreateShortcut "${MENU}\Gridwright.lnk" "$INSTDIR\gridwright.exe"
    CreateShortcut "${MENU}\$(manual).lnk" "$INSTDIR\manual\README.html"

    WriteRegStr HKCU ${CLASSES}\.gridwright "" Gridwright.Puzzle
    WriteRegStr HKCU ${CLASSES}\Gridwright.Puzzle "" $(puzzle)
    WriteRegStr HKCU ${CLASSES}\Gridwright.Puzzle\DefaultIcon "" "$INSTDIR\gridwright.exe,0"
    WriteRegStr HKCU ${CLASSES}\Gridwright.Puzzle\shell\open\command "" '"$INSTDIR\gridwright.exe" "%1"'
    ${RefreshShellIcons}

    WriteRegStr HKCU ${UNINSTALL} DisplayName Gridwright
    WriteRegStr HKCU ${UNINSTALL} DisplayVersion ${VERSION}
    WriteRegStr HKCU ${UNINSTALL} DisplayIcon "$INSTDIR\gridwright.exe"
    WriteRegStr HKCU ${UNINSTALL} Publisher "The Gridwright authors"
    WriteRegStr HKCU ${UNINSTALL} UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegDWORD HKCU ${UNINSTALL} NoModify 1
    WriteRegDWORD HKCU ${UNINSTALL} NoRepair 1
SectionEnd

Function un.onInit
    !insertmacro Begin remove
FunctionEnd

; It names each file that it deletes, so that a puzzle saved beside the program stays.
Section Uninstall
    !include "${FOLDER}.nsh"
    Delete "$INSTDIR\uninstall.exe"
    RMDir $INSTDIR
    Delete "${MENU}\*.lnk"
    RMDir "${MENU}"
    DeleteRegKey HKCU ${CLASSES}\.gridwright
    DeleteRegKey HKCU ${CLASSES}\Gridwright.Puzzle
    DeleteRegKey HKCU ${UNINSTALL}
    ${RefreshShellIcons}
SectionEnd
