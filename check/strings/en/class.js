/** The words of marking a class, by key. ../translate.js describes the forms of an entry. */
export const CLASS = {
  "class.forTeachers": "For teachers:",
  "class.open": "Mark a class",
  "class.back": "Back to the class",
  "class.leave": "Check one program",

  // Before there are files.
  "class.title": "Mark a whole class.",
  "class.lede": "See each student's verdict, and the mistakes that they share.",
  "class.drop": "Drop files, a folder or a zip",
  "class.platforms": "Just as Canvas, Moodle, Blackboard, Google Classroom or GitHub gives it.",
  "class.openFiles": "Open files",
  "class.openOthers": "Open other files",
  "class.openFolder": "Open a folder",
  "class.limits":
    "Up to {files} files. A zip may be {zipMegabytes} MB, and {unpackedMegabytes} MB unpacked.",
  "class.noGrade":
    "A verdict is no grade: it covers only small boards, and a program can be written to fool it. Nothing is uploaded or stored.",
  "class.gone":
    "The class's files and verdicts are gone, since nothing is stored. Open the files again.",

  // How far the marking is.
  "class.opening": "Opening the files…",
  "class.notOpened": "The files aren't open yet.",
  "class.running": "{done} of {total} marked…",
  "class.stopped": "Stopped at {done} of {total}.",
  "class.done": { one: "1 of {total} is correct.", other: "{count} of {total} are correct." },
  "class.noPrograms": "No program was found.",
  "class.progress": "Files marked",
  "class.cancel": "Cancel",
  "class.goOn": "Go on",
  "class.save": "Save as CSV",
  "class.csvName": "class-verdicts.csv",

  // The table.
  "class.table": "Each file's verdict",
  "class.column.student": "Student",
  "class.column.file": "File",
  "class.column.language": "Language",
  "class.column.verdict": "Verdict",
  "class.column.sentence": "What Check saw",
  "class.column.group": "Group",
  "class.column.kind": "Kind",
  "class.waiting": "Not marked yet",
  "class.checking": "Checking…",
  "kind.skipped": "Skipped",
  "class.readAs.output": "Output",
  "class.readAs.log": "Log",
  "class.readAs.other": "Other",
  "class.cannotRun": "Check can't run this language. It can judge the program's output or log.",
  "class.onlyPrinted": "This is printed text: no program was run.",
  "class.partOfSeveral":
    "That may be no fault: this student has several files, and Check runs each alone.",
  "class.showAll": "Show all {count} files",

  // Each group follows its count.
  "class.groups": "Show only the files of one group",
  "class.count": "{count}",
  "class.group.correct": { one: "is correct", other: "are correct" },
  "class.group.not-undone": "forgot the undo",
  "class.group.diagonal": "missed a diagonal",
  "class.group.unsafe": "let two queens attack",
  "class.group.loopBounds": "got a loop's bounds wrong",
  "class.group.leftEarly": "left the loop too early",
  "class.group.tooStrict": "turned down a safe square",
  "class.group.missed": "passed over a safe square",
  "class.group.baseCase": "got the base case wrong",
  "class.group.byValue": "passed by value, not by reference",
  "class.group.copy": "kept no copy of the board",
  "class.group.wrong-answer": "gave a wrong answer",
  "class.group.endless": "never ended",
  "class.group.syntax": "made a syntax or compile error",
  "class.group.outOfBounds": "used an index out of bounds",
  "class.group.uninitialised": "read a variable that had no value",
  "class.group.missingReturn": "left out a return",
  "class.group.error": "stopped with an error",
  "class.group.unconfirmed": "couldn't be confirmed",
  "class.group.partOfSeveral": "may need another file",
  "class.group.cannotRun": "used what Check can't run",
  "class.group.unread": "got no verdict",
  "class.group.failed": "couldn't be checked here",
  "class.group.skipped": { one: "was skipped", other: "were skipped" },

  // Why a file is skipped.
  "class.skip.receipt": "Blackboard's record of a submission.",
  "class.skip.compiled": "A compiled file. Check needs the source.",
  "class.skip.header": "A header, not a whole program.",
  "class.skip.notebook": "A notebook. Export it as a `.py` file.",
  "class.skip.archive": "Check opens only zips. Unpack this one first.",
  "class.skip.document": "A document, not a program.",
  "class.skip.otherType": "Its name is not that of a program.",
  "class.skip.notes": "A text with no program and no board in it.",
  "class.skip.besideProgram": "Output. This student's program is checked instead.",
  "class.skip.notesOrProgram":
    "Notes, or a program that doesn't run. If it is a program, give it its language's extension.",
  "class.skip.emptyFile": "It is empty.",
  "class.skip.notText": "It is not a text file.",
  "class.skip.textTooLong": "It is over 1 MB, too long to check.",

  // Why a class, or one zip in it, can't be opened.
  "class.refusal.noFiles": "There are no files in it.",
  "class.refusal.tooManyFiles": "There are more than {files} files. Open a part at a time.",
  "class.refusal.zipTooLarge": "The zip is over {zipMegabytes} MB. Unpack it, and open the folder.",
  "class.refusal.unpacksTooLarge":
    "Unpacked, it would be over {unpackedMegabytes} MB. Open only its programs.",
  "class.refusal.zipTooDeep": "This zip is inside {zipDepth} others. Unpack it first.",
  "class.refusal.encrypted": "The zip has a password. Unpack it, and open the folder.",
  "class.refusal.damagedZip": "The zip is cut short or damaged, or is no zip. Download it again.",
  "class.refusal.damagedEntry":
    "It can't be unpacked: the zip is damaged, gives a false size, or uses a rare compression.",
  "class.refusal.folderUnread": "The browser can't read the dropped folder. Press Open a folder.",
};
