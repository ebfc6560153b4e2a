/** A form's `onSubmit`, which hands on one field's value. @param {string} name @param {(value: string) => void} use */
export const submitting = (name, use) => (/** @type {SubmitEvent} */ event) => {
  event.preventDefault();
  use(String(new FormData(/** @type {HTMLFormElement} */ (event.target)).get(name)));
};
