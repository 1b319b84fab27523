"""Writes patients into a folder in each format that Prodrome imports."""

import gzip
import json
import zipfile
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import Any

from .patients import Patient

Patients = Iterable[Patient]
Row = tuple[str, ...]
# A file's name, its header, and a patient's rows in it.
Table = tuple[str, str, Callable[[Patient], Iterable[Row]]]

ICD10 = "http://hl7.org/fhir/sid/icd-10"
ISSUER = "2.999.1"


def entries(patient: Patient) -> Iterator[Row]:
    return ((patient.id, visit.id, visit.day, code) for visit in patient.visits for code in visit.codes)


def stays(patient: Patient) -> Iterator[Row]:
    return ((patient.id, visit.id, visit.day) for visit in patient.visits)


NATIVE: list[Table] = [
    ("patients", "patient_id,family_name,given_name,sex,birth_date", lambda patient: [patient[:5]]),
    ("diagnoses", "patient_id,visit_id,date,code", entries),
]
OMOP: list[Table] = [
    (
        "person",
        "person_id,gender_concept_id,year_of_birth",
        lambda patient: [(patient.id, "8532" if patient.sex == "female" else "8507", patient.born[:4])],
    ),
    ("visit_occurrence", "person_id,visit_occurrence_id,visit_start_date", stays),
    ("condition_occurrence", "person_id,visit_occurrence_id,condition_start_date,condition_source_value", entries),
]
MIMIC: list[Table] = [
    (
        "patients",
        "subject_id,gender,anchor_age,anchor_year",
        lambda patient: [(patient.id, patient.sex[0].upper(), str(2026 - int(patient.born[:4])), "2026")],
    ),
    ("admissions", "subject_id,hadm_id,admittime", stays),
    (
        "diagnoses_icd",
        "subject_id,hadm_id,icd_code,icd_version",
        lambda patient: ((who, stay, code, "10") for who, stay, _, code in entries(patient)),
    ),
]


def write_tables(tables: list[Table], patients: Patients, folder: Path, packed: bool = False) -> None:
    with ExitStack() as stack:
        files = [
            stack.enter_context(
                gzip.open(folder / f"{name}.csv.gz", "wt", 1, encoding="utf-8")
                if packed
                else (folder / f"{name}.csv").open("w", encoding="utf-8")
            )
            for name, _, _ in tables
        ]
        for file, (_, header, _) in zip(files, tables, strict=True):
            file.write(header + "\n")
        for patient in patients:
            for file, (_, _, rows_of) in zip(files, tables, strict=True):
                file.write("".join(",".join(row) + "\n" for row in rows_of(patient)))


def sheet_rows(patients: Patients, row: str, cell: str) -> str:
    rows: list[Row] = [("patient_id", "sex", "birth_date", "date", "code")]
    rows += [(each.id, each.sex, each.born, day, code) for each in patients for _, _, day, code in entries(each)]
    return "".join(row.format("".join(map(cell.format, cells))) for cells in rows)


def write_zip(path: Path, members: dict[str, str]) -> None:
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, text in members.items():
            archive.writestr(name, text)


def write_xlsx(patients: Patients, folder: Path) -> None:
    rows = sheet_rows(patients, "<row>{}</row>", '<c t="inlineStr"><is><t>{}</t></is></c>')
    members = {
        "xl/workbook.xml": '<workbook><sheets><sheet name="Diagnoses" r:id="s"/></sheets></workbook>',
        "xl/_rels/workbook.xml.rels": '<Relationships><Relationship Id="s" Target="sheet.xml"/></Relationships>',
        "xl/sheet.xml": f"<worksheet><sheetData>{rows}</sheetData></worksheet>",
    }
    write_zip(folder / "practice.xlsx", members)


def write_ods(patients: Patients, folder: Path) -> None:
    cell = "<table:table-cell><text:p>{}</text:p></table:table-cell>"
    table = f"<table:table>{sheet_rows(patients, '<table:table-row>{}</table:table-row>', cell)}</table:table>"
    body = f"<office:body><office:spreadsheet>{table}</office:spreadsheet></office:body>"
    content = f"<office:document-content>{body}</office:document-content>"
    write_zip(folder / "practice.ods", {"META-INF/manifest.xml": "<manifest/>", "content.xml": content})


def fhir_resources(patient: Patient) -> Iterator[dict[str, Any]]:
    subject = {"reference": f"Patient/{patient.id}"}
    yield {
        "resourceType": "Patient",
        "id": patient.id,
        "identifier": [{"system": f"urn:oid:{ISSUER}", "value": patient.id}],
        "name": [{"family": patient.family, "given": [patient.given]}],
        "gender": patient.sex,
        "birthDate": patient.born,
    }
    for visit in patient.visits:
        yield {"resourceType": "Encounter", "id": visit.id, "subject": subject, "period": {"start": visit.day}}
        for place, code in enumerate(visit.codes):
            yield {
                "resourceType": "Condition",
                "id": f"{visit.id}-{place}",
                "subject": subject,
                "encounter": {"reference": f"Encounter/{visit.id}"},
                "recordedDate": visit.day,
                "code": {"coding": [{"system": ICD10, "code": code}]},
            }


def fhir_bundle(patient: Patient) -> dict[str, Any]:
    listed = [{"resource": resource} for resource in fhir_resources(patient)]
    return {"resourceType": "Bundle", "type": "collection", "entry": listed}


def fhir_xml(name: str, value: object) -> str:
    """FHIR's XML form of one JSON member."""
    if isinstance(value, list):
        return "".join(fhir_xml(name, item) for item in value)
    if not isinstance(value, dict):
        return f'<{name} value="{value}"/>'
    inner = "".join(fhir_xml(key, item) for key, item in value.items() if key != "resourceType")
    if kind := value.get("resourceType"):
        inner = f'<{kind} xmlns="http://hl7.org/fhir">{inner}</{kind}>'
    return f"<{name}>{inner}</{name}>" if name else inner


def cda_document(patient: Patient) -> str:
    encounters = "".join(
        f'<entry><encounter><effectiveTime value="{visit.day.replace("-", "")}"/>'
        + "".join(
            '<entryRelationship><observation><templateId root="2.16.840.1.113883.10.20.22.4.4"/>'
            f'<value code="{code}" codeSystem="2.16.840.1.113883.6.90"/></observation></entryRelationship>'
            for code in visit.codes
        )
        + "</encounter></entry>"
        for visit in patient.visits
    )
    return (
        '<ClinicalDocument xmlns="urn:hl7-org:v3"><recordTarget><patientRole>'
        f'<id root="{ISSUER}" extension="{patient.id}"/><patient><name><family>{patient.family}</family></name>'
        f'<administrativeGenderCode code="{patient.sex[0].upper()}"/>'
        f'<birthTime value="{patient.born.replace("-", "")}"/></patient></patientRole></recordTarget>'
        f'<component><structuredBody><component><section><code code="46240-8"/>{encounters}</section></component>'
        "</structuredBody></component></ClinicalDocument>"
    )


def hl7_messages(patient: Patient) -> str:
    segments = []
    for visit in patient.visits:
        day = visit.day.replace("-", "")
        segments += [
            f"MSH|^~\\&|||||{day}||ADT^A04|{visit.id}|P|2.5",
            f"PID|||{patient.id}^^^&{ISSUER}^MR||{patient.family}^{patient.given}||"
            f"{patient.born.replace('-', '')}|{patient.sex[0].upper()}",
            f"PV1||O{'|' * 17}{visit.id}",
            *(f"DG1|{place}||{code}^^I10||{day}" for place, code in enumerate(visit.codes, 1)),
        ]
    return "\r".join(segments) + "\r"


def ndjson_lines(patient: Patient) -> str:
    return "".join(json.dumps(resource) + "\n" for resource in fhir_resources(patient))


def write_each(suffix: str, text_of: Callable[[Patient], str], patients: Patients, folder: Path) -> None:
    for patient in patients:
        (folder / f"{patient.id}.{suffix}").write_text(text_of(patient), encoding="utf-8")


def write_together(suffix: str, text_of: Callable[[Patient], str], patients: Patients, folder: Path) -> None:
    with (folder / f"practice.{suffix}").open("w", encoding="utf-8", newline="") as file:
        file.writelines(map(text_of, patients))


WRITERS: dict[str, Callable[[Patients, Path], None]] = {
    "csv": partial(write_tables, NATIVE),
    "csv-gz": partial(write_tables, NATIVE, packed=True),
    "omop": partial(write_tables, OMOP),
    "mimic": partial(write_tables, MIMIC),
    "xlsx": write_xlsx,
    "ods": write_ods,
    "fhir-json": partial(write_each, "json", lambda patient: json.dumps(fhir_bundle(patient))),
    "fhir-xml": partial(write_each, "xml", lambda patient: fhir_xml("", fhir_bundle(patient))),
    "fhir-ndjson": partial(write_together, "ndjson", ndjson_lines),
    "cda": partial(write_each, "xml", cda_document),
    "hl7": partial(write_together, "hl7", hl7_messages),
}
