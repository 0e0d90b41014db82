@echo off
rem Runs the tests that can run on Windows. Any arguments go to pytest.
setlocal
call "%~dp0environment.cmd" dev dev
if errorlevel 1 exit /b 1
cd /d "%root%"
set "PYTHONPATH=%root%"
"%bin%\python.exe" -m pytest -q -rs %*
