import { useLingui } from '@lingui/react/macro';
import {
  Text,
  UNSTABLE_Toast as AriaToast,
  UNSTABLE_ToastContent as ToastContent,
  UNSTABLE_ToastRegion as AriaToastRegion,
} from 'react-aria-components';
import { styled } from 'styled-components';
import { IconButton } from '../button/button';
import { surface } from '../card/surface';
import { Icon } from '../icon/icon';
import { queue } from './toast';

export default function ToastRegion() {
  const { t } = useLingui();
  return (
    <AriaToastRegion queue={queue} render={(props) => <Corner {...props} />}>
      {({ toast }) => (
        <Toast toast={toast} data-tone={toast.content.tone}>
          <Icon name={toast.content.tone === 'success' ? 'success' : 'error'} />
          <ToastContent>
            <Text slot="title">{toast.content.message}</Text>
          </ToastContent>
          <IconButton icon="close" label={t`Close`} slot="close" />
        </Toast>
      )}
    </AriaToastRegion>
  );
}

const Corner = styled.div`
  position: fixed;
  bottom: var(--space-4);
  left: var(--space-4);
  z-index: 20;
  display: flex;
  flex-direction: column-reverse;
  gap: var(--space-2);
  width: min(24rem, 100vw - var(--space-8));
`;

const Toast = styled(AriaToast)`
  ${surface}
  display: grid;
  grid-template-columns: auto 1fr auto;
  align-items: center;
  gap: var(--space-2);
  padding: var(--space-2) var(--space-2) var(--space-2) var(--space-4);
  box-shadow: var(--shadow-overlay);

  > svg {
    color: var(--tone);
  }
`;
