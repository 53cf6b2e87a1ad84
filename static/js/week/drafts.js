// Reports kept on the phone, files included, by the address of their form.
// A draft is {address, fields: [[name, value]], csrf, queued, serverFailed, problems}.
// A queued one waits to be sent.

const DATABASE = "labirynt";
const STORE = "drafts";

function run(mode, operation) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open(DATABASE, 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE, { keyPath: "address" });
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
      const transaction = opening.result.transaction(STORE, mode);
      const request = operation(transaction.objectStore(STORE));
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = () => reject(transaction.error);
      opening.result.close();
    };
  });
}

export const drafts = {
  all: () => run("readonly", (store) => store.getAll()),
  get: (address) => run("readonly", (store) => store.get(address)),
  put: (draft) => run("readwrite", (store) => store.put(draft)),
  remove: (address) => run("readwrite", (store) => store.delete(address)),
  clear: () => run("readwrite", (store) => store.clear()),
};
