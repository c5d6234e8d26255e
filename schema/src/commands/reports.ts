import { z } from 'zod';
import { advisoryFormats } from '../disclosures';
import { printout } from '../printout';
import { videoTypes } from '../reports';
import { locales, severities } from '../vocabulary';
import { command } from './command';
import { programUpload, rows, storedFile } from './shapes';

const upload = z.object({ reportId: z.string(), name: z.string() });
const storedVideo = storedFile.extend({ contentType: z.enum(videoTypes) });

const ticketSource = z.object({
  title: z.string(),
  severity: z.enum(severities).nullable(),
  facts: z.array(z.object({ label: z.string(), value: z.string() })),
  sections: z.array(z.object({ heading: z.string(), markdown: z.string() })),
  files: z.array(z.object({ name: z.string(), fileKey: z.string() })),
});
export type TicketSource = z.infer<typeof ticketSource>;

export const reportsCommands = {
  /** Refuses an upload before its bytes are read. */
  checkAttachment: command({
    owner: 'reports',
    name: 'checkAttachment',
    input: upload,
    output: z.null(),
  }),
  addAttachment: command({
    owner: 'reports',
    name: 'addAttachment',
    input: upload.extend(storedFile.shape),
    output: z.object({ id: z.string() }),
  }),
  checkImport: command({
    owner: 'reports',
    name: 'checkImport',
    input: programUpload,
    output: z.null(),
  }),
  addImport: command({
    owner: 'reports',
    name: 'addImport',
    input: programUpload.extend(storedFile.shape),
    output: z.object({ id: z.string() }),
  }),
  checkCommentAttachment: command({
    owner: 'reports',
    name: 'checkCommentAttachment',
    input: upload,
    output: z.null(),
  }),
  addCommentAttachment: command({
    owner: 'reports',
    name: 'addCommentAttachment',
    input: upload.extend(storedFile.shape),
    output: z.object({ id: z.string() }),
  }),
  locateAttachment: command({
    owner: 'reports',
    name: 'locateAttachment',
    input: z.object({ id: z.string() }),
    output: storedFile,
  }),

  /** Records an export of the list that a query string describes, and gives its ids by page. */
  startReportListExport: command({
    owner: 'reports',
    name: 'startReportListExport',
    input: z.record(z.string(), z.unknown()),
    output: z.object({ header: z.array(z.string()), pages: rows }),
  }),
  /** The rows of one of those pages. It refuses them all if the caller may not export one. */
  readReportListExport: command({
    owner: 'reports',
    name: 'readReportListExport',
    input: z.object({ ids: z.array(z.string()) }),
    output: rows,
  }),

  checkVideo: command({
    owner: 'reports',
    name: 'checkVideo',
    input: upload,
    output: z.null(),
  }),
  addVideo: command({
    owner: 'reports',
    name: 'addVideo',
    input: upload.extend(storedVideo.shape),
    output: z.object({ id: z.string() }),
  }),
  locateVideo: command({
    owner: 'reports',
    name: 'locateVideo',
    input: z.object({ id: z.string() }),
    output: storedVideo,
  }),

  writeAdvisory: command({
    owner: 'reports',
    name: 'writeAdvisory',
    input: z.object({ id: z.string(), format: z.enum(advisoryFormats) }),
    output: z.object({ fileName: z.string(), json: z.string() }),
  }),
  writeDisclosureFeed: command({
    owner: 'reports',
    name: 'writeDisclosureFeed',
    input: z.object({ programId: z.string() }),
    output: z.string(),
  }),

  /** The public keys that verify receipts, as the text of a JSON Web Key Set. */
  readReceiptKeys: command({
    owner: 'reports',
    name: 'readReceiptKeys',
    input: z.null(),
    output: z.string(),
  }),

  /** The locale is as the address of the export gave it: the subgraph checks it. */
  exportReport: command({
    owner: 'reports',
    name: 'exportReport',
    input: z.object({ reportId: z.string(), locale: z.string().optional() }),
    output: printout,
  }),
  exportPentest: command({
    owner: 'reports',
    name: 'exportPentest',
    input: z.object({ programId: z.string(), locale: z.string().optional() }),
    output: printout,
  }),

  /** For an export that has already been allowed: it checks nobody's rights. */
  readTicketSource: command({
    owner: 'reports',
    name: 'readTicketSource',
    input: z.object({ reportId: z.string(), locale: z.enum(locales) }),
    output: ticketSource,
  }),
};
