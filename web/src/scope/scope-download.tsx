import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { scopeAsJson, scopeAsText, scopeFileStem, scopeForBurp, type Scope } from '@parley/schema';
import { IconButton, Menu, MenuItem, saveFile, toast } from '@parley/ui-kit';

const json = 'application/json';

export function ScopeDownload({ programName, ...scope }: Scope & { programName: string }) {
  const { t } = useLingui();
  const stem = scopeFileStem(programName);
  const saveText = () => saveFile(`${stem}.txt`, scopeAsText(programName, scope));
  const saveJson = () => saveFile(`${stem}.json`, scopeAsJson(programName, scope), json);

  function saveForBurp() {
    const { text, leftOut } = scopeForBurp(scope);
    saveFile(`${stem}.burp.json`, text, json);
    const count = leftOut.length;
    if (count === 0) return;
    toast(
      'success',
      t`Downloaded without ${plural(count, { one: '# target', other: '# targets' })} that Burp Suite cannot express.`,
    );
  }

  return (
    <Menu trigger={<IconButton icon="download" label={t`Download the scope`} />}>
      <MenuItem icon="document" onAction={saveText}>{t`Plain text`}</MenuItem>
      <MenuItem icon="document" onAction={saveJson}>{t`JSON`}</MenuItem>
      <MenuItem icon="program" onAction={saveForBurp}>{t`Burp Suite scope`}</MenuItem>
    </Menu>
  );
}
