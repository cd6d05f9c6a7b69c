// The user's programs.

import { Drafts } from "./drafts";

export const programs = new Drafts("code");

/**
 * Format version 2 kept one program, and a second while an example or a file stood in its place. Each
 * becomes a draft, and its key is removed only once that is stored.
 */
function migrate(): void {
  for (const prefix of ["meltgrid.replaced-", "meltgrid."]) {
    const text = localStorage.getItem(`${prefix}code`);
    const language = localStorage.getItem(`${prefix}language`) ?? "python";
    if (text?.trim()) programs.start({ text, language, isSample: false });
    if (!programs.isUnsaved(programs.shown.value)) localStorage.removeItem(`${prefix}code`);
  }
}

try {
  migrate();
} catch {
  // Where storage is refused, there is nothing to migrate.
}
