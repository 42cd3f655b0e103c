import { ensureBrowser } from "../../scripts/browser";

export default async function globalSetup() {
  ensureBrowser();
}
