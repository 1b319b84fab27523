// Runs the tests of record editing and of an import's questions, away from the user's own settings and data.
#include "tests/ui/support.h"

#include <QApplication>

int testEditing(int count, char** arguments);
int testImportQuestions(int count, char** arguments);

int main(int count, char** arguments) {
    const QApplication application(count, arguments);
    const prodrome::ui::test::PrivateProfile profile;
    const int failures = testEditing(count, arguments) + testImportQuestions(count, arguments);
    return failures == 0 ? 0 : 1;
}
