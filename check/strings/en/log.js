/** The steps from a program that can't run here to its log. */
export const LOG = {
  "log.title": "Run it yourself, and see its search here",
  "log.takeFile":
    "Take this copy of your program. Its one new line prints each queen that is placed.",
  "log.download": "Download {name}",
  "log.saved": "Saved {name}",
  "log.copyProgram": "Copy the program",
  "log.addLine":
    "Add this line just before the recursive call, with your own names for `n`, `row` and `col`.",
  "log.printLine":
    "Just before the recursive call, print a line in this form, with the three numbers filled in.",
  "log.copyLine": "Copy the line",
  "log.run": "Run it as you usually do, with n from 4 to 8.",
  "log.paste": "Paste all that it prints into the box, in place of the program.",
};
