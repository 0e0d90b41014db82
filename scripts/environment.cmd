@echo off
rem Called by the other scripts, as: environment NAME [EXTRA]
rem Makes .venv on first use, and again when pyproject.toml or Python changes.
for %%I in ("%~dp0..") do set "root=%%~fI"
set "bin=%root%\.venv\Scripts"
set "stamp=%root%\.venv\ready-%1"
if not exist "%bin%\python.exe" goto create
"%bin%\python.exe" -c "import filecmp, sys; sys.exit(not filecmp.cmp(*sys.argv[1:], False))" "%root%\pyproject.toml" "%stamp%" 2>nul
if not errorlevel 1 exit /b 0
"%bin%\python.exe" -m pip --version >nul 2>nul
if not errorlevel 1 goto install

:create
set "python=py"
call %python% -c "import sys; sys.exit(sys.version_info < (3, 11))" >nul 2>nul
if errorlevel 1 set "python=python"
call %python% -c "import sys; sys.exit(sys.version_info < (3, 11))" >nul 2>nul
if errorlevel 1 goto old
call %python% -m venv --clear "%root%\.venv"
if errorlevel 1 exit /b 1

:install
echo Installing what ciaotui needs, this once... 1>&2
"%bin%\python.exe" "%root%\scripts\install_dependencies.py" %2 1>&2
if errorlevel 1 exit /b 1
copy /y "%root%\pyproject.toml" "%stamp%" >nul
exit /b 0

:old
echo ciaotui needs Python 3.11 or later. 1>&2
exit /b 1
