import { Component, type ReactNode } from 'react';

interface Props {
  text: string;
  children: ReactNode;
}

/** Thousands of nested quotes overflow the parser's stack. That must not cost the whole page. */
export class PlainTextFallback extends Component<Props, { hasFailed: boolean }> {
  override state = { hasFailed: false };

  static getDerivedStateFromError() {
    return { hasFailed: true };
  }

  override render() {
    return this.state.hasFailed ? <samp>{this.props.text}</samp> : this.props.children;
  }
}
