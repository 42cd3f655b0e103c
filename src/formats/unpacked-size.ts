import { unzipSync } from "fflate";
import { InputError } from "../input/errors";

/** Several times what the largest campaign needs. */
const MOST_UNPACKED_BYTES = 300_000_000;

/** The paths in an .xlsx file, from its directory alone. A file that would unpack past the limit is refused. */
export function checkedParts(bytes: Uint8Array): string[] {
  const paths: string[] = [];
  let unpacked = 0;
  try {
    unzipSync(bytes, {
      filter({ name, originalSize }) {
        paths.push(name);
        unpacked += originalSize;
        return false;
      },
    });
  } catch {
    throw new InputError("It is not an .xlsx workbook, or it is damaged or has a password. Save it again as .xlsx.");
  }
  if (unpacked > MOST_UNPACKED_BYTES)
    throw new InputError(
      `It unpacks to ${Math.ceil(unpacked / 1e6)} MB; the limit is ${MOST_UNPACKED_BYTES / 1e6} MB.`,
    );
  return paths;
}
