import tests from "../playwright.config";

export default { ...tests, testDir: ".", outputDir: "../../../target/playwright" };
