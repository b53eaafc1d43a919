/** Tells whose each file is, from the way a learning platform names it. */

/** The first that fits most of a class's paths is used. */
const LAYOUTS = [
  // Moodle: Ana Ruiz_1234_assignsubmission_file_/queens.py
  /^(?<student>[^/]+)_\d+_assignsubmission_[a-z]+_?\/?(?<name>.+)$/,
  // Blackboard: Queens_aruiz_attempt_2025-03-01-09-30-00_queens.py
  /^[^/]*_(?<student>[^/_]+)_attempt_[\d-]{19}_?(?<name>.+)$/,
  // Canvas: ruizana_LATE_1234_567890_queens-1.py
  /^(?<student>[^/_]+)(_late)?_\d{3,}_\d{3,}_(?<name>.+)$/i,
  // A folder or a zip for each student, as from GitHub Classroom.
  /^(?<student>[^/]+?)(\.zip)?\/(?<name>.+)$/i,
];

/** The folders that all the paths start with. @param {string[]} paths */
function sharedFolder(paths) {
  let folder = paths[0].slice(0, paths[0].lastIndexOf("/") + 1);
  while (!paths.every((path) => path.startsWith(folder))) folder = folder.replace(/[^/]*\/$/, "");
  return folder;
}

/**
 * For each path, its student if that shows, and the rest of its name.
 * @type {(paths: string[]) => { student?: string, name: string }[]}
 */
export function studentsOf(paths) {
  const folder = sharedFolder(paths);
  const names = paths.map((path) => path.slice(folder.length));
  for (const layout of LAYOUTS) {
    const matches = names.map((name) => layout.exec(name)?.groups);
    const students = matches.flatMap((match) => match?.student ?? []);
    // What is the same in every name is not a student's.
    if (students.length <= names.length / 2 || new Set(students).size < 2) continue;
    return matches.map((match, at) => ({
      student: match?.student,
      name: match?.name ?? names[at],
    }));
  }
  return names.map((name) => ({ name }));
}
