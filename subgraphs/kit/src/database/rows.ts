/** The row of a statement that always gives one, such as an insert or an aggregate. */
export function only<Row>([row]: Row[]): Row {
  if (row === undefined) throw new Error('A statement that must give a row gave none.');
  return row;
}
