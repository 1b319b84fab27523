// Runs the test classes of the papers' experiments in one program.
#include <QCoreApplication>

int testCohorts(int count, char** arguments);
int testCommand(int count, char** arguments);
int testEvaluation(int count, char** arguments);
int testWholeNetwork(int count, char** arguments);

int main(int count, char** arguments) {
    const QCoreApplication application(count, arguments);
    int failures = 0;
    for (const auto test : {testEvaluation, testCohorts, testWholeNetwork, testCommand}) {
        failures += test(count, arguments);
    }
    return failures == 0 ? 0 : 1;
}
