"""Made-up class lists in the shapes that systems export and people type, with who is in each."""

TWO = ["Ana Silva", "Ben Cho"]
THREE = [*TWO, "Cy Dumas"]
FIVE = [*THREE, "Di Fox", "Eli Stone"]
SORTED = ["Silva, Ana", "Cho, Ben", "Dumas, Cy"]

CANVAS = """\
Student,ID,SIS User ID,SIS Login ID,Section,Lab 1 (88),Current Score
,,,,,Manual Posting,
    Points Possible,,,,,20.00,(read only)
"Silva, Ana",301,007701,asilva,NET 2,18.00,90.00
"Cho, Ben",302,007702,bcho,NET 2,,
"Dumas, Cy",303,007703,cdumas,NET 2,11.00,55.00
"Student, Test",399,,9be1c07a55d2,NET 2,,
"""
BLACKBOARD = """\
"Last Name"\t"First Name"\t"Username"\t"Student ID"\t"Last Access"\t"Availability"
"Silva"\t"Ana"\t"asilva"\t"0041"\t"2026-01-09 10:01:00"\t"Yes"
"Cho"\t"Ben"\t"bcho"\t"0042"\t""\t"Yes"
"Reed_PreviewUser"\t"Jo"\t"jreed_previewuser"\t""\t""\t"Yes"
"""
BRIGHTSPACE = """\
OrgDefinedId,Username,Last Name,First Name,Email,Lab Points Grade <Numeric>,End-of-Line Indicator
#0041,#asilva,Silva,Ana,a@x.example,4,#
#0042,#bcho,Cho,Ben,b@x.example,,#
"""
TEAMS = """\
1. Summary
Meeting title\tNetworks
Attended participants\t3
Start time\t1/09/26, 9:00:01 AM

2. Participants
Name\tFirst Join\tLast Leave\tIn-Meeting Duration\tEmail\tParticipant ID (UPN)\tRole
Jo Reed\t1/09/26, 9:00:01 AM\t1/09/26, 9:50:00 AM\t50m\tj@x.example\tj@x.example\tOrganizer
Ana Silva\t1/09/26, 9:01:01 AM\t1/09/26, 9:50:00 AM\t49m\ta@x.example\ta@x.example\tPresenter
Ben Cho (Unverified)\t1/09/26, 9:02:01 AM\t1/09/26, 9:50:00 AM\t48m\t\t\tAttendee

3. In-Meeting Activities
Name\tJoin Time\tLeave Time\tDuration\tEmail\tRole
Ana Silva\t1/09/26, 9:01:01 AM\t1/09/26, 9:50:00 AM\t49m\ta@x.example\tPresenter
"""


def moodle(header, delimiter=","):
    rows = [header, "Ana,Silva,0041,a@x.example", "Ben,Cho,0042,b@x.example"]
    return "\n".join(rows).replace(",", delimiter)


# Each of these has Ana Silva and Ben Cho, with their ids and emails.
WITH_IDS = {
    "moodle": moodle('"First name","Last name","ID number","Email address"'),
    "moodle de": moodle("Vorname,Nachname,ID-Nummer,E-Mail-Adresse", ";"),
    "moodle fr": moodle("Prénom,Nom,Numéro d’identification,Adresse de courriel"),
    "moodle es": moodle("Nombre,Apellido(s),Número de ID,Dirección de correo"),
    "moodle pt": moodle("Nome,Sobrenome,Número de identificação,Endereço de email"),
    "moodle it": moodle("Nome,Cognome,Codice identificativo,Indirizzo email"),
    "moodle pl": moodle("Imię,Nazwisko,Numer ID,E-mail", "\t"),
    "moodle ru": moodle("Имя,Фамилия,Индивидуальный номер,Адрес электронной почты"),
    "moodle tr": moodle("Ad,Soyad,Kimlik numarası,E-posta adresi"),
    "moodle ar": moodle("الاسم الأول,اسم العائلة,رقم المعرف,عنوان البريد"),
    "a language that is not listed": moodle("Izena,Abizenak,ID zenbakia,Helbide elektronikoa"),
    "another, in its own script": moodle("სახელი,გვარი,ნომერი,ელფოსტა"),
    "name and surname": moodle("Name,Surname,Student No.,E-mail", "|"),
    "brightspace": BRIGHTSPACE,
    "ids under Student": "Student,Name,Mail\n0041,Ana Silva,a@x.example\n0042,Ben Cho,b@x.example",
    "no header": "0041\ta@x.example\tAna Silva\n0042\tb@x.example\tBen Cho",
    "no header, two parts": "Ana,Silva,a@x.example,0041\nBen,Cho,b@x.example,0042",
    "typed with spaces": "Ana Silva   a@x.example   0041\nBen Cho  b@x.example  0042",
    "a pair on each row": "Email 1,Student 1,ID 1,Email 2,Student 2,ID 2\n"
    "a@x.example,Ana Silva,0041,b@x.example,Ben Cho,0042",
    "parents too": "Parent name,Parent email,Pupil,Adm No,Email\n"
    "Eva Silva,p@x.example,Ana Silva,0041,a@x.example\n"
    "Jin Cho,q@x.example,Ben Cho,0042,b@x.example",
    "guarded ids": 'Name,ID,Email\nAna Silva,="0041",a@x.example\nBen Cho,\'0042,b@x.example',
    "title rows": "Hill School,,\nTeacher:,Jo Reed,\nClass:,10B,\n,,\nName,ID,Email\n"
    "Ana Silva,0041,a@x.example\nBen Cho,0042,b@x.example\n,,\nTotal,2,\nPrinted 09/01/2026,,",
    "a header on each page": "Name,ID,Email\nAna Silva,0041,a@x.example\n\n"
    "Name,ID,Email\nBen Cho,0042,b@x.example\nAna Silva,0041,a@x.example",
}

LISTS = {
    **{kind: (text, TWO) for kind, text in WITH_IDS.items()},
    "canvas": (CANVAS, SORTED),
    "canvas in spanish": (CANVAS.replace("Points Possible", "Puntos posibles"), SORTED),
    "canvas with two name columns": (
        "LastName,FirstName,ID,SIS Login ID,Section\nPoints Possible,,,,\n"
        "Silva,Ana,301,asilva,A\nCho,Ben,302,bcho,A\nStudent,Test,399,9be1c07a,A",
        TWO,
    ),
    "blackboard": (BLACKBOARD, TWO),
    "teams": (TEAMS, TWO),
    "teams log": (
        "Full Name\tUser Action\tTimestamp\nAna Silva\tJoined\t9/1/2026, 9:00\n"
        "Ana Silva\tLeft\t9/1/2026, 9:10\nBen Cho\tJoined\t9/1/2026, 9:11",
        TWO,
    ),
    "zoom": (
        "Topic,ID,Host,Duration (minutes),Participants\nNetworks,812 345 6789,Jo Reed,50,3\n\n"
        "Name (original name),Email,Join time,Guest\nJo Reed (Host),j@x.example,9:00,No\n"
        "Ana Silva,,9:01,Yes\nBen Cho,b@x.example,9:02,No\nAna Silva,,9:20,Yes",
        TWO,
    ),
    "zoom in a language that is not listed": (
        "Bilera,Gaia,Ostalaria,Iraupena\n81234567890,Sareak,j@x.example,50\n\n"
        "Izena,Posta,Iraupena\nAna Silva,a@x.example,48\nBen Cho,b@x.example,47",
        TWO,
    ),
    "an address line with one missing": ("Ana Silva <a@x.ex>; Ben Cho; Cy Dumas <c@x.ex>", THREE),
    "zoom in one table": (
        "Topic,Host name,Host email,Name (original name),Email\n"
        "Networks,Jo Reed,j@x.example,Ana Silva,\nNetworks,Jo Reed,j@x.example,Ben Cho,",
        TWO,
    ),
    "google classroom": (
        "Last Name,First Name,Email Address,Lab 1\nDate,,,9 Jan 2026\nPoints,,,100\n"
        "Class average,,,80\nSilva,Ana,a@x.example,90\nCho,Ben,b@x.example,70",
        TWO,
    ),
    "google forms": (
        "Timestamp,Username,Your team,Please type your full name,Why did you sign up?\n"
        "2026/01/09 9:00:01,a@x.example,Blue,Ana Silva,I like puzzles\n"
        "2026/01/09 9:00:09,b@x.example,Red,Ben Cho,My friend did\n"
        "2026/01/09 9:04:00,a@x.example,Blue,ana silva,Sent twice",
        TWO,
    ),
    "a form in another language": (
        "Aikaleima,Miksi tulit?,Kuka olet?\n9.1.2026 klo 9.00,pidän peleistä,Ana Silva\n"
        "9.1.2026 klo 9.01,ystävä tuli myös,Ben Cho",
        TWO,
    ),
    "microsoft forms": (
        "ID,Start time,Email,Name,What is your name?\n"
        "1,1/9/26 9:00:00,anonymous,,Ana Silva\n2,1/9/26 9:01:00,anonymous,,Ben Cho",
        TWO,
    ),
    "roles": ("Name,Roles\nJo Reed,Teacher\nAna Silva,Student\nBen Cho,Student", TWO),
    "pupil": ("Pupil,Email,Grade\nAna Silva,a@x.example,A\nBen Cho,b@x.example,B", TWO),
    "usernames under Student": ("Student,Name\nasilva,Ana Silva\nbcho,Ben Cho", TWO),
    "emails under Name": ("Name,Known as\na@x.example,Ana Silva\nb@x.example,Ben Cho", TWO),
    "german register": ("Nr.;Name;Vorname;Klasse\n1;Silva;Ana;9a\n2;Cho;Ben;9a", TWO),
    "whole and first names": ("Name,First name\nAna Silva,Ana\nBen Cho,Ben", TWO),
    "one column for both": ("Nom Prénom;Classe\nAna Silva;2B\nBen Cho;2B", TWO),
    "legal names": ("Legal Surname,Legal Forename,Reg\nSilva,Ana,10B\nCho,Ben,10B", TWO),
    "dates as headings": ("Name,09/01,16/01\nAna Silva,x,\nBen Cho,x,x", TWO),
    "dutch": (
        "Roepnaam;Tussenvoegsel;Achternaam\nDaan;van der;Berg\nLotte;;Smit",
        ["Daan van der Berg", "Lotte Smit"],
    ),
    "two surnames": (
        "Primer apellido;Segundo apellido;Nombre\nRuiz;Gil;Ana María\nSanz;Paz;Luis",
        ["Ana María Ruiz Gil", "Luis Sanz Paz"],
    ),
    "chinese": ("序号,学号,姓名,性别\n1,20260101,王伟,男\n2,20260102,李娜,女", ["王伟", "李娜"]),
    "japanese": ("姓,名,メールアドレス\n山田,花,a@x.example", ["山田 花"]),
    "korean, no header": ("20260101\t김민준\t남\n20260102\t이서연\t여", ["김민준", "이서연"]),
    "hindi": ("क्रमांक,नाम\n1,आरव शर्मा\n2,दिया पटेल", ["आरव शर्मा", "दिया पटेल"]),
    "hebrew": ("נועה כהן\nאיתי לוי", ["נועה כהן", "איתי לוי"]),
    "a column": ("Ana Silva\r\nBen Cho\r\n\r\nCy Dumas\r\n", THREE),
    "a column with a heading": ("Students\nAna Silva\nBen Cho", TWO),
    "a column with a title": ("Year 10 computing\n\nAna Silva\nBen Cho", TWO),
    "a column with both": ("Mrs Reed\nStudent names\nAna Silva\nBen Cho", TWO),
    "numbered": ("1. Ana Silva\n2) Ben Cho\n• Cy Dumas", THREE),
    "on one line": ("Ana Silva, Ben Cho, Cy Dumas", THREE),
    "a pasted row": ("Ana Silva\tBen Cho", TWO),
    "one student": ("Silva, Ana", ["Silva, Ana"]),
    "last, first": ("\n".join(SORTED), SORTED),
    "last, first under a heading": ("\n".join(["Name", *SORTED]), SORTED),
    "last, first beside ids": ("Silva, Ana\t0041\nCho, Ben\nDumas, Cy\t0043", SORTED),
    "last, first with no quotes": (
        "Name,Email\nSilva, Ana,a@x.example\nCho, Ben,b@x.example",
        SORTED[:2],
    ),
    "the first student was absent": (
        "Ana Silva,0041,absent\nBen Cho,0042,7\nCy Dumas,0043,9",
        THREE,
    ),
    "an address line": (
        'To: "Silva, Ana" <a@x.example>, Cho, Ben <b@x.example>; z@x.example; Dumas,\n Cy <c@x.ex>',
        SORTED,
    ),
    "an address a line": ("Ana Silva <a@x.example>\nBen Cho\nCy Dumas <c@x.example>", THREE),
    "addresses in brackets": ("Ana Silva (a@x.example); Ben Cho (b@x.example)", TWO),
    "an address in a cell": ("Who,Team\nAna Silva <a@x.example>,A\nBen Cho <b@x.example>,B", TWO),
    "a first name and an unknown heading": (
        "Nome,Sobrenomes da pessoa,Correo\nAna,Silva,a@x.example\nBen,Cho,b@x.example",
        TWO,
    ),
    "an average in any language": (
        "Achternaam,Voornaam,E-mailadres,Cijfer\nSilva,Ana,a@x.example,8\nCho,Ben,b@x.example,6\n"
        "Algemeen gemiddelde,,,7",
        TWO,
    ),
    "canvas's test student in any language": (
        CANVAS.replace('"Student, Test",399,,', "Testteilnehmer,399,,0f3a77c2e9d1"),
        SORTED,
    ),
    "a webinar": (
        "Attendee Report\nHost Details,\nAttended,User Name (Original Name),Email,Join Time\n"
        "Yes,Jo Reed,j@x.example,9:00\nAttendee Details,\n"
        "Attended,User Name (Original Name),First Name,Last Name,Email,Country/Region Name\n"
        "Yes,Ana Silva,Ana,Silva,a@x.example,Chile\nYes,Ben Cho,Ben,Cho,b@x.example,Peru",
        TWO,
    ),
    "names under User Name": (
        "User Name,Join time,Country/Region Name\nAna Silva,9:00,Chile\nBen Cho,9:01,Peru\n"
        "Ben Cho (phone),9:30,Peru",
        TWO,
    ),
    "a form that asks to name something": (
        "Timestamp,Name one tool,Your name\n9:00,Wireshark,Ana Silva\n9:01,Nmap,Ben Cho",
        TWO,
    ),
    "a form that numbers its responses": (
        "ID,Start time,Name\n1,9:00,Ana Silva\n2,9:01,Ben Cho\n3,9:05,Ana Silva",
        TWO,
    ),
    "job titles": (
        "Name,Role\nAna Silva,System administrator\nBen Cho,Designer\nCy Dumas,Analyst",
        THREE,
    ),
    "two rows of headings": ("No,Student,,Marks\n,Last,First,T1\n1,Silva,Ana,4\n2,Cho,Ben,5", TWO),
    "a role on every row": ("Ana Silva,Student,0041\nBen Cho,Student,0042", TWO),
    "a role on most rows": ("Ana Silva\tGuest\nBen Cho\tStudent\nCy Dumas\tStudent", THREE),
    "teams before names": ("Red Team,Ana Silva\nBlue Team,Ben Cho\nTeam C,Cy Dumas", THREE),
    "subjects before names": (
        "Modern History\tAna Silva\tasilva@x.example\nApplied Maths\tBen Cho\tbcho@x.example",
        TWO,
    ),
    "two parts, one in the email": ("Ana,Silva,silva@x.example\nBen,Cho,cho@x.example", TWO),
    "managers before names": ("Manager,Colleague\nJo Reed,Ana Silva\nKim Lee,Ben Cho", TWO),
    "a column for each team": ("Team 1,Team 2\nAna Silva,Cy Dumas\nBen Cho,", THREE),
    "colours above first names": ("Red,Blue,Green\nAna,Ben,Cy\nDi,,", ["Ana", "Di", "Ben", "Cy"]),
    "colours typed above names": ("Red, Green\nAna Silva, Cy Dumas\nBen Cho,", THREE),
    "teams of any name": ("Year 9\nOwls,Foxes\nAna Silva,Cy Dumas\nBen Cho,", THREE),
    "people called after colours": ("Amber,Green\nBen,Cho", ["Amber Green", "Ben Cho"]),
    "a title for each team": ("Team A\nAna Silva\nBen Cho\n\nTeam B:\nCy Dumas", THREE),
    "a register in two blocks": ("No,Name,,No,Name\n1,Ana Silva,,3,Cy Dumas\n2,Ben Cho", THREE),
    "lined up with spaces": ("ID    NAME        MAJOR\n0041  Silva, Ana  CSCI", SORTED[:1]),
    "a sentence": ("Ana Silva, Ben Cho and Cy Dumas", THREE),
    "wrapped after a comma": ("Ana Silva, Ben Cho, Cy Dumas,\nDi Fox and Eli Stone", FIVE),
    "wrapped with no comma": ("Ana Silva, Ben Cho, Cy Dumas\nDi Fox, Eli Stone", FIVE),
    "wrapped inside a name": ("Ana Silva, Ben Cho, Cy\nDumas, Di Fox, Eli Stone", FIVE),
    "wrapped evenly": (
        "Ana Silva, Ben Cho, Cy Dumas\nDi Fox, Eli Stone, Fay Wu",
        [*FIVE, "Fay Wu"],
    ),
    "wrapped in pairs": ("Ana Silva, Ben Cho,\nCy Dumas", THREE),
    "two-word halves are not a wrap": (
        "Ruiz Gil, Ana María\nSanz Paz, José Luis",
        ["Ruiz Gil, Ana María", "Sanz Paz, José Luis"],
    ),
    "wrapped first names": ("Ana, Ben, Cy,\nDi, Eli", ["Ana", "Ben", "Cy", "Di", "Eli"]),
    "a typed table is not wrapped": (
        "Ana Silva, Blue Team, Jo Reed\nBen Cho, Blue Team, Jo Reed\nCy Dumas, Red Team, Jo Reed",
        THREE,
    ),
    "a suffix is not a wrap": (
        "Silva, Ana, Jr.\nCho, Ben\nDumas, Cy",
        ["Silva, Ana, Jr.", *SORTED[1:]],
    ),
    "devices": (
        "Name (Original Name),Guest\nAna Silva (Ana’s iPhone),Yes\nBen Cho (iPad (2)),Yes\n"
        "Cy Dumas (Galaxy S21 de Cy),No",
        THREE,
    ),
    "a column for each member": ("Student 1, Student 2\nAna Silva, Cy Dumas\nBen Cho", THREE),
    "members beside their team": (
        "Team name,Member #1,Member #2 (optional),Topic\nOwls,Ana Silva,Cy Dumas,Worms\n"
        "Foxes,Ben Cho,,Spam",
        THREE,
    ),
    "numbered parts of one name": (
        "Nombre,Apellido 1,Apellido 2\nAna,Ruiz,Gil\nLuis,Sanz,Paz",
        ["Ana Ruiz Gil", "Luis Sanz Paz"],
    ),
    "pronouns": ("Ana Silva (She/Her)\nBen Cho (he/they)", TWO),
    "a forwarded address line": ("Ana Silva [mailto:a@x.ex]; Ben Cho [mailto:b@x.ex]", TWO),
    "one who has left": ("Name,Status\nAna Silva,Enrolled\nDi Fox,Dropped\nBen Cho,", TWO),
    "brightspace's demo student": (f"{BRIGHTSPACE}#d1,#Demo.Student,Student,Demo,,,#", TWO),
    "a survey with three rows of headings": (
        "Status,RecipientLastName,Q1,Q2\nType,Recipient Last Name,Your name,Your email\n"
        "{status},{last},{QID1},{QID2}\nIP,,Ana Silva,a@x.example\nIP,,Ben Cho,b@x.example",
        TWO,
    ),
    "vietnamese": ("STT,Họ và tên đệm,Tên\n1,Nguyễn Văn,An", ["Nguyễn Văn An"]),
    "a heading in initials": ("Ф.И.О. ученика\nБелова Жанна Ивановна", ["Белова Жанна Ивановна"]),
    "a sign for a heading": (
        "№;Ikaslea;Jaiotza\n1;Ana Silva;03.02.2009\n2;Ben Cho;04.02.2009",
        TWO,
    ),
    "short numbers": ("S101 Ana Silva\nBen Cho 102", TWO),
    "strays": ("Ana Silva\n20260114\nb@x.example\n9 March 2009\n03/02/2009\nBen Cho", TWO),
}
