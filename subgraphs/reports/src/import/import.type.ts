import {
  connectionOf,
  enumType,
  FloatField,
  IdField,
  IntField,
  nullable,
  ObjectType,
  SeverityEnum,
  TextField,
  TimeField,
} from '@parley/kit';
import {
  dateOrders,
  importFields,
  importFormats,
  importProblemCodes,
  importStates,
  importStatuses,
  limits,
  type Acceptance,
  type DateOrder,
  type ImportField,
  type ImportFormat,
  type ImportProblemCode,
  type ImportState,
  type ImportStatus,
  type ReportStatus,
  type Severity,
} from '@parley/schema';
import { Field, InputType } from 'type-graphql';
import { AcceptanceEnum, ReportStatusEnum } from '../report/report.type';

const StatusEnum = enumType(
  'ImportStatus',
  importStatuses,
  'Where an import is. Its reports appear at `DONE`, and otherwise never.',
);
const FormatEnum = enumType('ImportFormat', importFormats, 'What an imported file is.');
const FieldEnum = enumType('ImportField', importFields, 'What a column can hold.');
const StateEnum = enumType(
  'ImportState',
  importStates,
  "What another tool's word for a state can mean. `CLOSED` is without a known verdict.",
);
const DateOrderEnum = enumType('DateOrder', dateOrders, 'How to read a date such as 01/02/2026.');
const ProblemCodeEnum = enumType(
  'ImportProblemCode',
  importProblemCodes,
  "Why a file, or one of its rows, can't be imported.",
);

@ObjectType('ImportColumn', 'The column that holds a field.')
@InputType('ImportColumnInput', { description: 'The column that holds a field.' })
class ImportColumn {
  @Field(() => FieldEnum, { description: 'The field.' }) field!: ImportField;
  @TextField('Its header. Null to have no column for the field.', nullable) column?: string | null;
}

@ObjectType('ImportStateMeaning', 'What a state in the file means.')
@InputType('ImportStateMeaningInput', { description: 'What a state in the file means.' })
class ImportStateMeaning {
  @TextField("The file's word, in any letter case.") value!: string;
  @Field(() => StateEnum, { description: 'Its meaning.' }) state!: ImportState;
}

@ObjectType('ImportOptions', "How to read a file, where it doesn't say so itself.")
@InputType('ImportOptionsInput', {
  description: 'How to read a file. It replaces earlier options.',
})
export class ImportOptions {
  @Field(() => [ImportColumn], { nullable: true, description: 'Other fields go by their headers.' })
  columns?: ImportColumn[] | null;

  @Field(() => [ImportStateMeaning], { nullable: true, description: 'The usual ones are known.' })
  states?: ImportStateMeaning[] | null;

  @Field(() => DateOrderEnum, {
    nullable: true,
    description: "Needed unless the file's dates prove it.",
  })
  dateOrder?: DateOrder | null;

  @TextField('For times that have no offset, such as Europe/Paris. UTC unless given.', nullable)
  timeZone?: string | null;
}

@ObjectType('ImportProblem', "Why a file, or one of its rows, can't be imported.")
export class ImportProblem {
  @Field(() => ProblemCodeEnum, { description: 'The cause.' }) code!: ImportProblemCode;
  @IntField("As a spreadsheet numbers it, or the report's place in JSON.", nullable) row?: number;
  @TextField('The header of its column.', nullable) column?: string;
  @TextField('The start of the cell.', nullable) value?: string;
  @TextField('For `INVALID_VALUE`, a code like those of field errors.', nullable) flaw?: string;
  @TextField('The limit or character that the flaw is about.', nullable) flawDetail?: string;
  @TextField('All of that, in English.') message!: string;
}

@ObjectType('ImportSample', 'A report as it would be imported.')
export class ImportSample {
  @TextField('Its title.') title!: string;
  @TextField("Its author's name in the file.", nullable) authorName!: string | null;
  @Field(() => ReportStatusEnum, { description: 'Its status.' }) status!: ReportStatus;
  @Field(() => AcceptanceEnum, { description: 'Its verdict.' }) acceptance!: Acceptance;
  @Field(() => SeverityEnum, { nullable: true, description: 'Its severity.' })
  severity!: Severity | null;
  @FloatField('Its score.', nullable) score!: number | null;
  @TimeField('When it was submitted.') submittedAt!: Date;
}

@ObjectType('ImportPreview', 'What importing a file would do.')
export class ImportPreview {
  @Field(() => FormatEnum, { nullable: true, description: "Null if the file can't be read." })
  format?: ImportFormat;

  @TextField('How its text was read, such as utf-8.', nullable) encoding?: string;
  @Field(() => [String], { description: 'Its headers, in order.' }) columns!: string[];

  @Field(() => [ImportColumn], { description: 'The fields that have a column, chosen or known.' })
  mapping!: ImportColumn[];

  @Field(() => DateOrderEnum, { nullable: true, description: 'As chosen, or as its dates prove.' })
  dateOrder!: DateOrder | null;

  @IntField('How many rows it has, empty ones aside.') rowCount!: number;
  @IntField('How many reports would be added.') newCount!: number;
  @IntField('How many are already in the program, or earlier in the file.') skippedCount!: number;
  @IntField('One for each bad row. With any, nothing can be imported.') problemCount!: number;

  @Field(() => [ImportProblem], { description: `The first ${limits.importProblems}.` })
  problems!: ImportProblem[];

  @Field(() => [String], { description: 'The states that need a meaning.' })
  unknownStates!: string[];
  @Field(() => [ImportSample], { description: 'The first few new reports.' })
  sample!: ImportSample[];
}

@ObjectType('ReportImport', 'A file of reports on its way into a program.')
export class ReportImport {
  @IdField() id!: string;
  @TextField("The file's name.") fileName!: string;
  @Field(() => StatusEnum, { description: 'Where it is.' }) status!: ImportStatus;
  @Field(() => ImportOptions, { description: 'What was chosen.' }) options!: ImportOptions;
  @IntField('How many rows the present check, or the import, has read.') rowsDone!: number;
  @TimeField('When it was uploaded.') createdAt!: Date;
  @TimeField('When it last moved, or ended.') updatedAt!: Date;
}

export const ReportImportConnection = connectionOf('ReportImport', ReportImport);

@ObjectType('ImportedValue', 'A cell for which a report has no field.')
class ImportedValue {
  @TextField('The header of its column.') name!: string;
  @TextField('Plain text.') value!: string;
}

@ObjectType('ReportOrigin', 'What the file said of an imported report.')
export class ReportOrigin {
  @TextField("Its author's name there. It is no account's, whatever it spells.", nullable)
  authorName!: string | null;

  @TextField('Its id there.', nullable) sourceId!: string | null;
  @TextField('Its number there, or else its id.', nullable) reference!: string | null;
  @TextField('The reference of its original there.', nullable) duplicateOf!: string | null;

  @Field(() => [ImportedValue], { description: 'Everything else in its row.' })
  otherValues!: ImportedValue[];
}
