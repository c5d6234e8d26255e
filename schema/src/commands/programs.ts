import { z } from 'zod';
import { pentestOutline } from '../pentest';
import { command } from './command';
import { programUpload, rows, storedFile, storedImage } from './shapes';

const programFile = z.object({ id: z.string(), url: z.string().nullable() });

export const programsCommands = {
  /** A program's file shows nowhere until an edit names its id. */
  addProgramLogo: command({
    owner: 'programs',
    name: 'addProgramLogo',
    input: z.object({ programId: z.string(), fileKey: z.string() }),
    output: programFile,
  }),
  locateProgramLogo: command({
    owner: 'programs',
    name: 'locateProgramLogo',
    input: z.object({ id: z.string() }),
    output: storedImage,
  }),
  checkProgramAttachment: command({
    owner: 'programs',
    name: 'checkProgramAttachment',
    input: programUpload,
    output: z.null(),
  }),
  addProgramAttachment: command({
    owner: 'programs',
    name: 'addProgramAttachment',
    input: programUpload.extend(storedFile.shape),
    output: programFile,
  }),
  locateProgramAttachment: command({
    owner: 'programs',
    name: 'locateProgramAttachment',
    input: z.object({ id: z.string() }),
    output: storedFile,
  }),

  outlinePentest: command({
    owner: 'programs',
    name: 'outlinePentest',
    input: z.object({ programId: z.string() }),
    output: pentestOutline,
  }),
  exportChecklist: command({
    owner: 'programs',
    name: 'exportChecklist',
    input: z.object({ programId: z.string() }),
    output: z.object({ name: z.string(), rows: rows }),
  }),

  /** The body is as the VPN server sent it: the subgraph checks it. */
  recordVpnConnections: command({
    owner: 'programs',
    name: 'recordVpnConnections',
    input: z.object({ token: z.string(), body: z.unknown() }),
    output: z.null(),
  }),
};
