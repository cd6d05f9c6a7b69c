// The top of the page: its two views, its language and its colours.

import { effect } from "@preact/signals";
import type { JSX } from "preact";
import icon from "./icon.svg";
import { VIEWS, view } from "./place";
import { stored } from "./stored";
import { locale, t } from "./texts";

const prefersDark = matchMedia("(prefers-color-scheme: dark)").matches;
const theme = stored("theme", prefersDark ? "dark" : "light", ["light", "dark"]);

effect(() => {
  document.documentElement.lang = locale.value;
  document.documentElement.dataset.theme = theme.value;
});

export function Header(): JSX.Element {
  const otherLocale = locale.value === "ko" ? "en" : "ko";
  const otherTheme = theme.value === "dark" ? "light" : "dark";
  return (
    <header class="top">
      <span class="brand">
        <img src={icon} alt="" width="28" height="28" />
        meltgrid
      </span>
      <nav>
        {VIEWS.map((name) => (
          <button
            key={name}
            type="button"
            aria-current={view.value === name ? "page" : undefined}
            onClick={() => {
              view.value = name;
            }}
          >
            {t(`page-view-${name}`)}
          </button>
        ))}
      </nav>
      <span class="settings">
        <button
          type="button"
          class="quiet"
          lang={otherLocale}
          onClick={() => {
            locale.value = otherLocale;
          }}
        >
          {{ en: "English", ko: "한국어" }[otherLocale]}
        </button>
        <button
          type="button"
          class="quiet"
          onClick={() => {
            theme.value = otherTheme;
          }}
        >
          {t(`page-theme-${otherTheme}`)}
        </button>
      </span>
    </header>
  );
}
