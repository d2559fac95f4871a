@echo off
rem The `nonet` command of a packaged Nonet: the command line, run on the app's own Node.
setlocal
set ELECTRON_RUN_AS_NODE=1
"%~dp0..\Nonet.exe" "%~dp0..\resources\app.asar\out\cli\nonet.js" %*
exit /b %errorlevel%
