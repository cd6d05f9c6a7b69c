// The page's words. Those of a report come from Rust, in both languages.

import { FluentBundle, FluentResource, type FluentVariable } from "@fluent/bundle";
import en from "../../report/locales/page-en.ftl?raw";
import ko from "../../report/locales/page-ko.ftl?raw";
import type { Text } from "../generated/engine";
import { stored } from "./stored";

export const locale = stored("locale", navigator.language.startsWith("ko") ? "ko" : "en", [
  "en",
  "ko",
]);

function bundle(tag: string, texts: string): FluentBundle {
  const made = new FluentBundle(tag, { useIsolating: false });
  made.addResource(new FluentResource(texts));
  return made;
}

const BUNDLES = { en: bundle("en", en), ko: bundle("ko", ko) };

type Values = Record<string, FluentVariable>;

function words(language: keyof Text, key: string, values: Values): string {
  const pattern = BUNDLES[language].getMessage(key)?.value;
  if (!pattern) throw new Error(`there is no text for ${key}`);
  return BUNDLES[language].formatPattern(pattern, values).replaceAll("\n", " ");
}

/** The words for a key, in the chosen language. */
export function t(key: string, values: Values = {}): string {
  return words(locale.value, key, values);
}

export function inBothLanguages(key: string): Text {
  return { en: words("en", key, {}), ko: words("ko", key, {}) };
}

/** Words that came from Rust, in the chosen language. */
export function said(text: Text): string {
  return text[locale.value];
}

export function number(value: number, decimals = 0): string {
  const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  return value.toLocaleString(locale.value, digits);
}
