import { use } from 'react';
import { OverlayTriggerStateContext } from 'react-aria-components';
import { ActionItem, type ActionItemProps } from './action-list';

/** An `ActionItem` that closes the popover around it. Apart, so that the plain one loads no overlay code. */
export function PopoverItem({ onPress, ...props }: ActionItemProps) {
  const popover = use(OverlayTriggerStateContext);

  function press() {
    onPress?.();
    popover?.close();
  }
  return <ActionItem {...props} onPress={press} />;
}
