// Runs the test classes of the window and the report in one program, away from the user's own settings.
// ONLY=Window in the environment runs just TestWindow.
#include "tests/ui/support.h"

#include <QApplication>

int testDrawing(int count, char** arguments);
int testLanguages(int count, char** arguments);
int testReport(int count, char** arguments);
int testStress(int count, char** arguments);
int testWindow(int count, char** arguments);
int testWording(int count, char** arguments);
int testWorklist(int count, char** arguments);
int testWorkspace(int count, char** arguments);

int main(int count, char** arguments) {
    const QApplication application(count, arguments);
    const prodrome::ui::test::PrivateProfile profile;
    int failures = 0;
    const QString only = qEnvironmentVariable("ONLY");
    for (const auto& [name, test] : {std::pair("Wording", testWording),
                                     {"Drawing", testDrawing},
                                     {"Report", testReport},
                                     {"Window", testWindow},
                                     {"Workspace", testWorkspace},
                                     {"Worklist", testWorklist},
                                     {"Stress", testStress},
                                     {"Languages", testLanguages}}) {
        failures += only.isEmpty() || only == name ? test(count, arguments) : 0;
    }
    return failures == 0 ? 0 : 1;
}
