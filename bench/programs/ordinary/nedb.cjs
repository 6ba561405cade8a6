const Datastore = require('@seald-io/nedb');

new Datastore({ filename: 'data.db' }).loadDatabaseAsync().then(() => console.log('loaded'));
