import { useLingui } from '@lingui/react/macro';
import { useState } from 'react';
import { styled } from 'styled-components';
import { Dialog } from '../dialog/dialog';
import { Grid, Stack } from '../layout/layout';
import { Switch } from '../switch/switch';
import { Heading } from '../text/text';
import { KeyCap } from './key-cap';
import { areShortcutsOn, setShortcutsOn } from './use-shortcut';

export interface ShortcutHelpProps {
  groups: { title: string; keys: { shortcut: string; label: string }[] }[];
  onClose: () => void;
}

/** Open for as long as it is rendered. */
export function ShortcutHelp({ groups, onClose }: ShortcutHelpProps) {
  const { t } = useLingui();
  const [isOn, setOn] = useState(areShortcutsOn);

  return (
    <Dialog title={t`Keyboard shortcuts`} size="wide" onClose={onClose}>
      <Grid gap={6}>
        {groups.map(({ title, keys }) => (
          <Stack key={title} gap={1}>
            <Heading level={3}>{title}</Heading>
            <dl>
              {keys.map(({ shortcut, label }) => (
                <Line key={shortcut}>
                  <dt>{label}</dt>
                  <dd>
                    <KeyCap shortcut={shortcut} />
                  </dd>
                </Line>
              ))}
            </dl>
          </Stack>
        ))}
      </Grid>
      <Switch
        label={t`Use single-key shortcuts`}
        description={t`They never act while you type in a field. Every one of them has a button.`}
        value={isOn}
        onChange={(value) => {
          setShortcutsOn(value);
          setOn(value);
        }}
      />
    </Dialog>
  );
}

const Line = styled.div`
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: var(--space-4);
  padding-block: var(--space-1);
  border-top: var(--hairline);

  dd {
    display: flex;
  }
`;
