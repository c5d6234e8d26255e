import { css } from 'styled-components';

/** For use in a media query, where react-aria's `VisuallyHidden` can't go. */
export const visuallyHidden = css`
  position: absolute;
  width: 1px;
  height: 1px;
  overflow: hidden;
  clip-path: inset(50%);
`;
