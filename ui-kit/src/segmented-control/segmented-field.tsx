import { useId, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { Stack } from '../layout/layout';
import { Text } from '../text/text';
import { SegmentedControl, type SegmentedControlProps } from './segmented-control';

export interface SegmentedFieldProps<Value extends string> extends SegmentedControlProps<Value> {
  /** What is being asked. */
  description: string;
  /** What the chosen option means. */
  meaning?: ReactNode;
}

export function SegmentedField<Value extends string>({
  description,
  meaning,
  ...control
}: SegmentedFieldProps<Value>) {
  const descriptionId = useId();
  return (
    <Root>
      <Stack gap={0}>
        <Text weight="medium">{control.label}</Text>
        <Text size="sm" tone="neutral">
          <span id={descriptionId}>{description}</span>
        </Text>
      </Stack>
      <SegmentedControl {...control} aria-describedby={descriptionId} />
      <Text size="sm">{meaning}</Text>
    </Root>
  );
}

/** Side by side in a `Grid`, the controls line up however long the texts are. */
const Root = styled.div`
  display: grid;
  grid-row: span 3;
  grid-template-columns: minmax(0, 1fr);
  grid-template-rows: subgrid;
  row-gap: var(--space-1);

  [role='radiogroup'] {
    display: flex;
    flex-wrap: wrap;
    font-size: var(--text-sm);
  }
  label {
    flex: auto;
    padding-inline: var(--space-1);
  }
`;
