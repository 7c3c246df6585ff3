@echo off
rem Runs Sudoku Tutor on Windows. A Java that is too old is told so by the jar itself.
setlocal EnableExtensions DisableDelayedExpansion
set "app=%~dp0app"
if not exist "%app%\sudoku-tutor.jar" goto not_unpacked

set "java="
for %%j in (java.exe) do set "java=%%~$PATH:j"
if not defined JAVA_HOME goto chosen
rem Some people put quotes in JAVA_HOME.
set "java=%JAVA_HOME:"=%\bin\java.exe"
:chosen
if not defined java goto no_java
if not exist "%java%" goto no_java

for /f "usebackq eol=# tokens=1,* delims==" %%a in ("%app%\jvm.conf") do if not "%%~b"=="" set "%%a=%%~b"
rem The options are never expanded, since they may hold quotes.
set | findstr /r /c:"^_*J[A-Z_]*_OPTIONS=.*-XX:+Use[A-Za-z0-9]*GC" >nul && set "jvm_collector="
set "tuning=%jvm_screens%"
for %%c in (%batch_commands%) do if "%~1"=="%%c" set "tuning=%jvm_batch%"
for %%c in (%long_commands%) do if "%~1"=="%%c" set "tuning=%jvm_long%"

rem The program writes UTF-8. chcp is given no input, or it would swallow what is piped in.
set "page="
for /f "tokens=2 delims=:." %%p in ('chcp ^<nul') do set "page=%%p"
if defined page chcp 65001 <nul >nul
"%java%" %jvm_always% %jvm_collector% %tuning% -jar "%app%\sudoku-tutor.jar" %*
set "code=%ERRORLEVEL%"
if defined page chcp %page% <nul >nul
exit /b %code%

:not_unpacked
>&2 echo sudoku-tutor: The rest of the program is missing: unpack the whole archive first.
>&2 echo sudoku-tutor: Falta el resto del programa: descomprime antes el archivo entero.
exit /b 2

:no_java
>&2 echo sudoku-tutor: Java was not found: install Java 17 or later, or correct JAVA_HOME.
>&2 echo sudoku-tutor: No se encuentra Java: instala Java 17 o posterior, o corrige JAVA_HOME.
exit /b 2
