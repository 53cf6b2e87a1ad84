// Reports and messages kept on the phone, files included, by the address of their form.
// A draft is {address, fields: [[name, value]], csrf, queued, serverFailed, problems, isMessage}.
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

// Safari uploads a File that comes out of IndexedDB as an empty body (WebKit bug 319985), so a file
// is stored as its bytes.
async function packValue(value) {
  return value instanceof File ? { bytes: await value.arrayBuffer(), name: value.name, type: value.type } : value;
}

// Release 0.1.0 stored the File itself. Safari does upload a new one that is made from it.
function unpackValue(value) {
  if (typeof value === "string") return value;
  return new File([value instanceof File ? value : value.bytes], value.name, { type: value.type });
}

const unpack = (draft) => draft && { ...draft, fields: draft.fields.map(([name, value]) => [name, unpackValue(value)]) };
const read = async (address) => unpack(await run("readonly", (store) => store.get(address)));
const remove = (address) => run("readwrite", (store) => store.delete(address));

async function write(draft) {
  const fields = await Promise.all(draft.fields.map(async ([name, value]) => [name, await packValue(value)]));
  await run("readwrite", (store) => store.put({ ...draft, fields }));
}

// Reading a file takes time, and a later change must not overtake it.
let lastTurn = Promise.resolve();
function inTurn(operation) {
  const result = lastTurn.then(operation);
  lastTurn = result.catch(() => {});
  return result;
}

const newest = new Map();

export const drafts = {
  all: () => inTurn(async () => (await run("readonly", (store) => store.getAll())).map(unpack)),
  get: (address) => inTurn(() => read(address)),
  // Typing may outrun the writing of a photo, so an unsent draft gives way to a newer one.
  put(draft) {
    newest.set(draft.address, draft);
    return inTurn(() => (draft.queued || newest.get(draft.address) === draft) && write(draft));
  },
  // `change` takes the kept draft, and gives the one to keep or null. No other change comes between.
  update: (address, change) =>
    inTurn(async () => {
      const kept = await read(address);
      const changed = change(kept);
      if (changed !== kept) await (changed ? write(changed) : remove(address));
    }),
  clear: () => inTurn(() => run("readwrite", (store) => store.clear())),
};
