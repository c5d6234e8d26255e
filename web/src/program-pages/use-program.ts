import { createContext, use } from 'react';
import { ProgramPagesDocument, type ProgramPagesQuery } from './program-pages.gen';

export type Program = NonNullable<ProgramPagesQuery['program']>;
export type ProgramAction = Program['viewerActions'][number];

export const ProgramContext = createContext<Program | null>(null);

/** The program whose tabs are on screen. */
export function useProgram() {
  const program = use(ProgramContext);
  if (!program) throw new Error('This page belongs under ProgramPages.');
  return program;
}

/** Options for a mutation that changes what those tabs share. */
export const refreshProgram = { refetchQueries: [ProgramPagesDocument], awaitRefetchQueries: true };
