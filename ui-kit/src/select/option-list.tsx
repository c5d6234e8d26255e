import { Trans } from '@lingui/react/macro';
import { ListBox, ListBoxItem } from 'react-aria-components';
import { styled } from 'styled-components';
import type { Option } from '../field/option';
import { Icon } from '../icon/icon';
import { Floating, option, optionList } from '../popover/floating';

interface Props {
  options: Option<string>[];
  isLoading?: boolean;
}

/** The list that a select or a combo box opens. */
export function OptionList({ options, isLoading }: Props) {
  return (
    <Floating placement="bottom start" maxHeight={320}>
      <List
        renderEmptyState={() => (
          <Nothing>{isLoading ? <Trans>Loading</Trans> : <Trans>Nothing matches.</Trans>}</Nothing>
        )}
      >
        {options.map(({ value, label }) => (
          <Item key={value} id={value} textValue={label}>
            {label}
            <Icon name="check" />
          </Item>
        ))}
      </List>
    </Floating>
  );
}

const List = styled(ListBox)`
  ${optionList}
  max-height: inherit;
  overflow-y: auto;
`;

const Item = styled(ListBoxItem)`
  ${option}
`;

const Nothing = styled.div`
  padding: var(--space-2);
  color: var(--color-text-muted);
`;
