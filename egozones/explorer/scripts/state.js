// What the reader has chosen within a view, such as the open table and its order. It is kept in the
// browser's history, so Back and reload bring it back.

export const recalled = () => history.state ?? {};

export const remember = (choices) => history.replaceState({ ...recalled(), ...choices }, "");
