// How to get the command, for the programs that the page cannot check.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { Choice, CopyButton, Listing, Words } from "../parts/controls";
import { t } from "../texts";

const RUSTUP = "curl --proto '=https' --tlsv1.2 -sSf https://sh.rustup.rs | sh";

/** What installs Rust with its linker, and what installs a JDK. */
const SYSTEMS = {
  Windows: {
    rust: [
      'winget install Microsoft.VisualStudio.2022.BuildTools --override "--passive --wait --add Microsoft.VisualStudio.Workload.VCTools --includeRecommended"',
      "winget install Rustlang.Rustup",
    ],
    java: ["winget install EclipseAdoptium.Temurin.21.JDK"],
  },
  macOS: { rust: ["xcode-select --install", RUSTUP], java: ["brew install --cask temurin"] },
  Ubuntu: {
    rust: ["sudo apt install build-essential curl", RUSTUP],
    java: ["sudo apt install default-jdk"],
  },
};
type System = keyof typeof SYSTEMS;

function ownSystem(): System {
  if (navigator.userAgent.includes("Mac")) return "macOS";
  return navigator.userAgent.includes("X11") ? "Ubuntu" : "Windows";
}

function Commands({ lines }: { lines: string[] }): JSX.Element {
  return (
    <div class="commands">
      <Listing text={lines.join("\n")} />
      <CopyButton label={t("page-copy")} text={lines.join("\n")} />
    </div>
  );
}

export function InstallSteps({
  subject,
  fileName,
}: {
  subject: string;
  fileName: string;
}): JSX.Element {
  const system = useSignal(ownSystem());
  const { rust, java } = SYSTEMS[system.value];
  return (
    <div class="install">
      <Choice<System>
        label={t("page-system")}
        options={(Object.keys(SYSTEMS) as System[]).map((name) => [name, name])}
        chosen={system.value}
        onChoose={(name) => {
          system.value = name;
        }}
      />
      <ol>
        <li>
          {t("page-install-rust")}
          <Commands lines={rust} />
        </li>
        {fileName.endsWith(".java") && (
          <li>
            <Words text={t("page-install-java")} />
            <Commands lines={java} />
          </li>
        )}
        <li>
          <a href="./meltgrid-source.zip" download>
            meltgrid-source.zip
          </a>
          : {t("page-install-command")}
          <Commands lines={["cargo install --locked --path crates/cli"]} />
        </li>
        <li>
          {t("page-install-run")}
          <Commands lines={[`meltgrid stress ${subject} ${fileName}`]} />
        </li>
      </ol>
    </div>
  );
}

/** The command in a line, with the steps folded away. */
export function Command(props: { subject: string; fileName: string }): JSX.Element {
  return (
    <details>
      <summary>
        {t("page-command")} <code>{`meltgrid stress ${props.subject} ${props.fileName}`}</code>
      </summary>
      <InstallSteps {...props} />
    </details>
  );
}
