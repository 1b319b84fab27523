// Gathers the patients of one import, joining the records that several files hold about one person.
#pragma once

#include "import/job.h"

#include <unordered_map>

namespace prodrome::importing {

/// Finds a patient's visits by identifier, at a cost that does not grow with their number.
class VisitIndex {
public:
    /// Adds the visit if it is new. Always call it with the same patient.
    [[nodiscard]] std::int32_t find(Patient& patient, std::string_view id, Job& job);

private:
    /// Only built once an identifier arrives out of order.
    std::unique_ptr<std::unordered_map<std::string, std::int32_t>> m_byId;
    std::size_t m_checked = 0;
};

/// Widens the visit to hold the dates, and keeps the more acute setting.
void extendVisit(Visit& visit, PartialDate start, PartialDate end, CareSetting setting);

/// Neither sex nor birth date speaks against it.
[[nodiscard]] bool couldBeOnePerson(const Patient& one, const Patient& other);
/// For a record that the source has merged into another, so that the register joins the two.
void adoptIdentity(Patient& merged, const Patient& survivor);

class Register {
public:
    explicit Register(Job& job) : m_job(job) {}

    /// Joins each to an earlier patient with the same issuer and identifier, unless sex or birth date differ.
    void add(Patient patient, const std::string& file);
    /// For patients who are known to differ from each other.
    void add(std::vector<Patient> patients, const std::string& file);
    [[nodiscard]] bool empty() const { return m_patients.empty(); }
    [[nodiscard]] std::vector<Patient> take() { return std::move(m_patients); }

private:
    void join(std::size_t index, Patient other);

    Job& m_job;
    std::vector<Patient> m_patients;
    std::unordered_map<std::string, std::vector<std::size_t>> m_byIdentity;
    std::size_t m_indexed = 0;
    std::unordered_map<std::size_t, VisitIndex> m_visits;
};

} // namespace prodrome::importing
