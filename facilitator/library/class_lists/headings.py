"""What a column's heading says that it holds, in the languages that school systems export."""

import re
import unicodedata
from functools import cache
from itertools import pairwise
from typing import Literal

from facilitator.decks.cells import LONGEST_HEADING
from facilitator.library.class_lists.contents import is_wide_script

Role = Literal["name", "given", "family", "id", "email", "username", "sis_id", "section", ""]
# `position` is student or teacher, and `time` marks a log in which people come more than once.
Meaning = Role | Literal["position", "time", "other"]
NAMES: tuple[Role, ...] = ("name", "given", "family")

HEADINGS: dict[Meaning, str] = {
    "name": """
        name, names, full name, display name, student, students, student name, pupil, pupils,
        learner, learners, participant, participants, attendee, attendees, delegate, delegates,
        trainee, trainees, member, members, player, players, person, people, candidate, child,
        employee, worker, colleague, staff member, who,
        schüler, schülerin, schüler/in, schüler/innen, teilnehmer, teilnehmer/in,
        teilnehmende, studierende, vollständiger name, nom, noms, nom complet, élève, élèves,
        étudiant, étudiants, étudiant(e), apprenant, stagiaire, nombre, nombres, nombre completo,
        alumno, alumna, alumnos, alumno/a, alumnado, estudiante, estudiantes, nome, nome completo,
        aluno, alunos, estudante, alunno, alunni, studente, studenti, nominativo, naam,
        volledige naam, leerling, leerlingen, deelnemer, namn, navn, elev, elever, nimi, oppilas,
        opiskelija, uczeń, uczniowie, žák, žiak, név, teljes név, tanuló, nume, nume complet,
        öğrenci, isim, фио, піб, полное имя, ученик, ученики, учащийся, студент, учень,
        ονοματεπώνυμο, μαθητής, الاسم, اسم, الاسم الكامل, اسم الطالب, الطالب, שם, שם מלא,
        שם התלמיד, 姓名, 学生, 學生, 学生姓名, 學生姓名, 全名, 氏名, 名前, 生徒名, 生徒氏名,
        学生氏名, 성명, 학생, 학생명, họ và tên, họ tên, nama, nama lengkap, nama siswa, ชื่อ-นามสกุล,
        ชื่อ-สกุล, नाम, छात्र का नाम, নাম, jina, enw""",
    "given": """
        first name, first, given name, given names, given, forename, forenames, fname,
        christian name, vorname, rufname, prénom, prénoms, primer nombre, nombre(s),
        primeiro nome, nome próprio, voornaam, roepnaam, förnamn, fornavn, etunimi, eesnimi,
        vardas, vārds, imię, imiona, jméno, křestní jméno, meno, krstné meno, keresztnév, utónév,
        prenume, ime, ad, adı, имя, ім'я, име, όνομα, الاسم الأول, نام, שם פרטי, 名, 名字, 이름,
        tên, nama depan, nama pertama, ชื่อ, ชื่อจริง, पहला नाम, प्रथम नाम""",
    "family": """
        last name, last, surname, family name, family, lname, second name, nachname,
        familienname, zuname, nom de famille, apellido, apellidos, cognom, cognoms, sobrenome,
        apelido, último nome, cognome, achternaam, efternamn, etternavn, efternavn, sukunimi,
        perekonnanimi, pavardė, uzvārds, nazwisko, příjmení, priezvisko, vezetéknév, nume de
        familie, prezime, priimek, soyad, soyadı, фамилия, прізвище, презиме, επώνυμο, επίθετο,
        اسم العائلة, الاسم الأخير, نام خانوادگی, שם משפחה, 姓, 姓氏, 성, họ, họ đệm, họ lót,
        họ và tên đệm, họ và tên lót, nama belakang, nama akhir, nama keluarga, apelidos, langname,
        long name, นามสกุล, उपनाम, अंतिम नाम""",
    "id": """
        id, student id, student number, student no, id number, org defined id, user id, upn, uln,
        unique user id, admission number, admission no, adno, roll number, roll no,
        candidate number, identifier,
        matrikelnummer, matrikelnr, id-nummer, schülernummer, numéro d'identification,
        numéro étudiant, n° étudiant, matricule, ine, número de id, matrícula, nia, dni,
        número de identificação, matricola, codice identificativo, studentnummer, leerlingnummer,
        numer id, numer albumu, nr albumu, numer indeksu, öğrenci no, индивидуальный номер,
        идентификатор, الرقم الجامعي, 学号, 學號, 学籍番号, 学生番号, idナンバ, 학번,
        mssv, nim, nis""",
    "sis_id": "sis user id, sis id",
    "email": """
        email, email address, mail, e-mail-adresse, courriel, adresse de courriel, correo,
        dirección de correo, correo electrónico, epost, sähköposti, почта, электронная почта,
        адрес электронной почты, البريد الإلكتروني, 邮箱, 电子邮件, メールアドレス, 이메일""",
    "username": """
        username, user, login, login id, sis login id, netid, benutzername, anmeldename,
        nom d'utilisateur, identifiant, nombre de usuario, usuario, nome utente, nome de usuário,
        gebruikersnaam, användarnamn, nazwa użytkownika, логин, имя пользователя,
        nutzername, nutzernamen, 用户名, ユーザ名""",
    "section": "section",
    "position": """
        role, roles, user type, rolle, rollen, rôle, rôles, rol, ruolo, função, papel, papéis, rola,
        roll, rooli, роль""",
    "time": """
        timestamp, time, join time, leave time, first join, last leave, duration, total duration,
        user action, start time, completion time, time joined, zeitstempel, horodateur,
        horodatage, marca temporal, dauer, durée, duración""",
    "other": """
        class, group, groups, team, table, form, year, grade, score, mark, marks, gender, sex, age,
        date, date of birth, dob, phone, status, notes, comment, comments, no, nr, number, guest,
        total score, total points, job title, manager, line manager, office, location,
        house, department, institution, title, middle name, initials, nickname, klasse, gruppe,
        gruppen, geschlecht, classe, groupe, sexe, clase, grupo, curso, turma, klas, groep, klasa,
        класс, группа, отчество, по батькові, 班级, 性别, クラス, ふりがな, フリガナ""",
}
# Parts of a family name that have a column each.
FAMILY_PARTS = """
    tussenvoegsel, voorvoegsel, primer apellido, segundo apellido, apellido 1, apellido 2,
    apellido paterno, apellido materno"""
# People are called these too, so one of them alone does not make a row a header.
ALSO_NAMES = """
    first, last, given, ad, adı, ime, nimi, tên, họ, child, person, who, nama, jina, mark, marks,
    guest, house, nia, ine, nis, nim, dob, no, 名, 성, schüler, elev, player, meno, nom, nume, klas,
    rol, rolle, roll, rola, papel, dauer, login, age, grade, mail"""
NAME_WORDS = "name, names, nom, nombre, nombres, nome, naam, namn, navn, nama, фио, піб"
# `Parent email` and `Course name` are not the student's.
OTHER_WORDS = """
    parent, parents, guardian, mother, father, carer, contact, emergency, teacher, tutor,
    instructor, advisor, host, organizer, organiser, manager, course, class, group, team, school,
    company, meeting, file, assignment, quiz, section, middle, eltern, lehrer, padre, madre, curso,
    grupo, groupe, responsable, country, region, city"""
# A form's question, such as `Name one security tool`.
ASKS_TO_NAME = re.compile(r"name (an?|one|two|three|the|some|any) ", re.IGNORECASE)


def meaning_of(heading: str) -> Meaning:
    """What the heading or any of its words says that the column holds. Empty if unknown."""
    if exact := exact_meaning(heading):
        return exact
    words = _words(heading)
    if not words or len(words) > 12 or re.search(r"[\d@]|:\s*\S", heading[:LONGEST_HEADING]):
        return ""
    if ASKS_TO_NAME.match(heading):
        return "other"
    parts = [*words, *(a + b for a, b in pairwise(words))]
    found = {_meanings().get(part, "") for part in parts if part not in _keys(ALSO_NAMES)}
    named = not _keys(NAME_WORDS).isdisjoint(words)
    if not _keys(OTHER_WORDS).isdisjoint(words):
        return "other" if named or found & {"email", "id", "given", "family"} else ""
    if "email" in found:
        return "email"
    if "username" in found:
        return "username"
    given = "given" in found or (named and "first" in words)
    family = "family" in found or (named and "last" in words)
    if given and family:
        return "name"
    if given or family:
        # `Nom Prénom` and `Nombre y apellidos` have both parts in one column.
        whole = named and not {"name", "names"} & set(words)
        return "name" if whole or "and" in words else "given" if given else "family"
    if named:
        return "name"
    return "id" if "id" in found else ""


def exact_meaning(heading: str) -> Meaning:
    """Matches the whole heading, ignoring case, accents, punctuation and a remark in brackets."""
    bare = re.sub(r"[(\[].*", "", heading[:LONGEST_HEADING])
    return _meanings().get(key_of_heading(heading)) or _meanings().get(key_of_heading(bare), "")


def is_surely_heading(heading: str) -> bool:
    """Whether nobody could be called this."""
    if key_of_heading(heading) in _keys(ALSO_NAMES):
        return False
    words = _words(heading)
    known = sum(word in _meanings() for word in words)
    asks = heading.endswith(("?", ":")) or not {"name", "names", "фио"}.isdisjoint(words)
    return bool(exact_meaning(heading) or (meaning_of(heading) and (known > 1 or asks)))


def names_a_field(heading: str) -> bool:
    """As `Surname` and `Parent` do, and a team's name does not."""
    others = _keys(OTHER_WORDS) - {"team", "group"}
    return bool(meaning_of(heading)) or not others.isdisjoint(_words(heading))


def may_mean_given_name(heading: str) -> bool:
    """In many languages one word serves for a whole name and for a first name."""
    return key_of_heading(heading) in _keys(NAME_WORDS) - {"name", "names"}


def puts_family_first(family_heading: str) -> bool:
    """Chinese, Japanese, Korean and Vietnamese names start with the family name."""
    return is_wide_script(family_heading) or family_heading.casefold().startswith("họ")


def is_family_part(heading: str) -> bool:
    return key_of_heading(heading) in _keys(FAMILY_PARTS)


def key_of_heading(heading: str) -> str:
    return "".join(_words(heading))


def _words(heading: str) -> list[str]:
    plain = unicodedata.normalize("NFKD", heading[:LONGEST_HEADING].casefold().replace("ı", "i"))
    plain = "".join(char for char in plain if unicodedata.category(char)[0] != "M")
    return re.findall(r"[^\W_]+", re.sub(r"\b(\w)\.(?=\w\b)", r"\1", plain))  # D.O.B. is one word


@cache
def _keys(headings: str) -> frozenset[str]:
    return frozenset(map(key_of_heading, headings.split(",")))


@cache
def _meanings() -> dict[str, Meaning]:
    found: dict[str, Meaning] = dict.fromkeys(_keys(FAMILY_PARTS), "family")
    for meaning, headings in HEADINGS.items():
        for key in _keys(headings):
            found.setdefault(key, meaning)
    return found
