import { styled } from 'styled-components';

/** Nothing but its content, in the middle of the window. */
export const BareFrame = styled.main`
  display: grid;
  align-content: center;
  min-height: 85dvh;
`;
