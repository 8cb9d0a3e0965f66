@echo off
rem Sets Fudaba up if need be, then runs it with the arguments given.
setlocal DisableDelayedExpansion
set "FUDABA_LAUNCHER=%~f0"
set "status=1"
if not exist "%~dp0tools\launch.py" goto in_zip

set "python="
call :try py -3
call :try python
call :try python3
rem The python.org installer leaves PATH alone unless a box is ticked.
for /d %%D in ("%LocalAppData%\Programs\Python\Python3*") do call :try "%%~D\python.exe"
if not defined python goto no_python

call %python% -I "%~dp0tools\launch.py" play %*
set "status=%errorlevel%"
goto finish

:in_zip
call :say_in_japanese zip
>&2 echo Fudaba's other files are missing. If this is inside a ZIP file, right-click the ZIP,
>&2 echo choose "Extract All", and double-click play.cmd in the new folder.
goto finish

:no_python
call :say_in_japanese python
>&2 echo Fudaba needs Python 3.11 or later, which is free, and found none.
>&2 echo Install it from https://www.python.org/downloads/ or from the Microsoft Store
>&2 echo (search for "Python Install Manager"), then double-click play.cmd again.

:finish
rem A double-click passes no arguments, and its window would close before it could be read.
if not "%status%"=="0" if "%~1"=="" pause
exit /b %status%

rem Being on PATH proves nothing: the Microsoft Store's stub is there too, and fails with 9009.
:try
if defined python exit /b
call %* -I -c "import sys; sys.exit(sys.version_info < (3, 11))" <nul >nul 2>&1
if "%errorlevel%"=="0" set python=%*
exit /b

rem cmd.exe reads this file in the console's code page, so PowerShell prints the UTF-8 below.
:say_in_japanese
powershell -NoProfile -Command "(Get-Content -LiteralPath $env:FUDABA_LAUNCHER -Encoding UTF8) -match '^::%1 ' -replace '^::%1 '" 1>&2
exit /b

::zip Fudaba のほかのファイルが見つかりません。ZIP ファイルの中から開いた場合は、
::zip ZIP を右クリックして「すべて展開」を選び、できたフォルダーの play.cmd をダブルクリックしてください。
::python Fudaba には Python 3.11 以降（無料）が必要ですが、見つかりませんでした。
::python https://www.python.org/downloads/ か Microsoft Store（「Python Install Manager」で検索）から
::python インストールして、もう一度 play.cmd をダブルクリックしてください。
