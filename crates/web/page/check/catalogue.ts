// The list of the catalogue's problems, which is fetched when it is first wanted.

import { signal } from "@preact/signals";
import type { ProblemFacts } from "../../generated/catalogue";
import { newCatalogue } from "../engine/client";

export const catalogue = signal<{ problems?: ProblemFacts[]; error?: Error }>({});

let loading: Promise<void> | undefined;

export function problemNumbered(number: string): ProblemFacts | undefined {
  return catalogue.value.problems?.find((it) => `${it.number}` === number);
}

export function wantCatalogue(): Promise<void> {
  loading ??= load();
  return loading;
}

async function load(): Promise<void> {
  catalogue.value = {};
  const worker = newCatalogue();
  try {
    catalogue.value = { problems: await worker.call((api) => api.problems()) };
  } catch (error) {
    [catalogue.value, loading] = [{ error: error as Error }, undefined];
  }
  worker.end();
}
