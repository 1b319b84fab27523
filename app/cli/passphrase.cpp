#include "app/cli/passphrase.h"

#include <iostream>
#include <string>
#ifdef _WIN32
#define NOMINMAX
#include <windows.h>
#else
#include <termios.h>
#include <unistd.h>
#endif

namespace prodrome::cli {
namespace {

/// False if stdin is no terminal.
bool setTerminalEcho(bool on) {
#ifdef _WIN32
    HANDLE input = GetStdHandle(STD_INPUT_HANDLE);
    DWORD mode = 0;
    return GetConsoleMode(input, &mode) &&
           SetConsoleMode(input, on ? mode | ENABLE_ECHO_INPUT : mode & ~ENABLE_ECHO_INPUT);
#else
    termios mode{};
    if (tcgetattr(STDIN_FILENO, &mode) != 0) {
        return false;
    }
    mode.c_lflag = on ? mode.c_lflag | ECHO : mode.c_lflag & ~static_cast<tcflag_t>(ECHO);
    return tcsetattr(STDIN_FILENO, TCSANOW, &mode) == 0;
#endif
}

} // namespace

QString askForPassphrase() {
    const bool isTerminal = setTerminalEcho(false);
    std::cerr << (isTerminal ? "Passphrase: " : "");
    std::string line;
    std::getline(std::cin, line);
    if (isTerminal) {
        setTerminalEcho(true);
        std::cerr << '\n';
    }
    return QString::fromLocal8Bit(line).remove('\r');
}

} // namespace prodrome::cli
