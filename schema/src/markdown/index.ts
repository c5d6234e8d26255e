export { htmlAsText } from './html-as-text';
export { limitEffort } from './limit-effort';
