import { BufferReader, RemoteZipReader } from "@cj-tech-master/excelts/archive";
import { InputError } from "../input/errors";

/** Several times what the largest campaign needs. */
const MOST_UNPACKED_BYTES = 300_000_000;

export const DAMAGED = "It is damaged. Use another copy, or let Excel repair it and save it again.";

/** The parts of an .xlsx file, by their paths. Refuses a file that fails its checksums or would unpack past the limit. */
export async function checkedParts(bytes: Uint8Array): Promise<Map<string, Uint8Array>> {
  const zip = await RemoteZipReader.fromReader(new BufferReader(bytes), { checkCrc32: true }).catch(() => {
    throw new InputError("It is not an .xlsx workbook, or it is damaged or has a password. Save it again as .xlsx.");
  });
  const unpacked = zip.getEntries().reduce((total, { uncompressedSize }) => total + uncompressedSize, 0);
  if (unpacked > MOST_UNPACKED_BYTES)
    throw new InputError(
      `It unpacks to ${Math.ceil(unpacked / 1e6)} MB; the limit is ${MOST_UNPACKED_BYTES / 1e6} MB.`,
    );
  return zip.extractAll().catch(() => {
    throw new InputError(DAMAGED);
  });
}
