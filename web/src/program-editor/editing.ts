import type { PlanFeature, ProgramContent } from '@parley/schema';
import type { useForm } from '../forms/use-form';
import type { Attachment } from '../programs/content';
import type { Files } from './content-values';
import type { ProgramEditorQuery } from './editor.gen';

export type EditedProgram = NonNullable<ProgramEditorQuery['program']>;
export type ContentForm = ReturnType<typeof useForm<ProgramContent, ProgramContent>>;

/** What each step of the editor is given. */
export interface Editing {
  program: EditedProgram;
  form: ContentForm;
  files: Files;
  onUploaded: (file: Attachment) => void;
}

/** Someone with a role in the program alone is not told its asset. The server checks their targets. */
export const assetTypeOf = ({ asset }: EditedProgram) => asset?.type ?? 'ANDROID_APP';

export const planHas = ({ organization }: EditedProgram, feature: PlanFeature) =>
  organization?.plan?.features.includes(feature) ?? false;
