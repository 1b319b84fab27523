// An invented practice as the native table, with event rates that a test chooses.
#pragma once

#include <QByteArray>
#include <random>

namespace prodrome::invented {

/// Everyone is seen in 2020 and followed through 2021. Gout triples the risk of heart failure, which the bundled model
/// does not know, and goes with psoriasis.
struct Clinic {
    int patients = 4000;
    /// Of heart failure, without gout or hypertension.
    double heartFailure = 0.06;
    double withHypertension = 1.5;
    double stroke = 0.02;
    bool statesObservedTo = true;
    bool hasSettings = true;
    unsigned seed = 1;

    [[nodiscard]] QByteArray table() const {
        std::mt19937 random(seed);
        const auto chance = [&](double probability) { return random() < probability * std::mt19937::max(); };
        QByteArray rows = "patient_id,sex,birth_date,observed_to,date,setting,code\n";
        for (int id = 1; id <= patients; ++id) {
            const QByteArray person = QByteArray::number(id) + (id % 2 == 0 ? ",female," : ",male,") +
                                      QByteArray::number(1935 + id % 23) + (statesObservedTo ? ",2021-12-31," : ",,");
            const auto add = [&](bool holds, const char* date, const char* code, const char* setting = "office") {
                if (holds) {
                    rows += person + date + ',' + (hasSettings ? setting : "") + ',' + code + '\n';
                }
                return holds;
            };
            add(true, "2020-02-03", "J06.9");
            const bool gout = add(chance(0.25), "2020-05-06", "M10.9");
            const bool hypertension = add(chance(0.5), "2020-07-08", "I10");
            add(chance(gout ? 0.6 : 0.03), "2020-05-06", "L40.9");
            add(chance(0.3), "2020-07-08", "E11.9");
            add(chance(0.2), "2020-09-10", "K21.9");
            add(chance(heartFailure * (gout ? 3 : 1) * (hypertension ? withHypertension : 1)), "2021-04-04", "I50.9");
            add(chance(0.1), "2021-03-04", "E78.5");
            add(chance(stroke), "2021-11-05", "I63.9", "inpatient");
        }
        return rows;
    }
};

} // namespace prodrome::invented
