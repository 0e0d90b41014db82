@echo off
rem Runs ciaotui from this checkout, with any arguments.
setlocal
call "%~dp0environment.cmd" play
if errorlevel 1 exit /b 1
"%bin%\python.exe" "%root%\scripts\launch.py" %*
